import { Anchor, Button, Group, Tabs, Text } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { apiUrl } from '#common/api-request.ts';
import { StatusBadge } from '#office/components/display/badges.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { workOf } from '#office/features/work/jobs/index.ts';
import { formatNumber } from '#office/lib/format.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useChangeParams } from '#office/lib/use-url-state.ts';
import { Rows, shortPages } from './rows.tsx';

const tabs = ['coming', 'past', 'series'] as const;

export function JobsSection({ customerId: id }: { customerId: number }) {
  const { t } = useTranslation();
  const changeParams = useChangeParams();
  const options = { topic: 'jobs', ...shortPages } as const;
  const lists = {
    coming: usePagedList({ ...options, url: apiUrl('/api/customers/:id/coming-jobs', { params: { id } }) }),
    past: usePagedList({ ...options, url: apiUrl('/api/customers/:id/past-jobs', { params: { id } }) }),
    series: usePagedList({ ...options, url: apiUrl('/api/customers/:id/series', { params: { id } }) }),
  };
  const [chosen, setChosen] = useState<string | null>(null);
  const offered = tabs.filter((tab) => tab !== 'series' || tab === chosen || lists.series.rows.length > 0);
  const hasOnlyPast = lists.coming.data?.length === 0 && lists.past.rows.length > 0;

  return (
    <Section
      title={t('customers.history.jobs')}
      actions={
        <Button
          size="xs"
          variant="default"
          leftSection={<IconHistory size={14} />}
          onClick={() => changeParams({ jobsOf: String(id) })}
        >
          {t('customers.viewJobs')}
        </Button>
      }
    >
      <Tabs value={chosen ?? (hasOnlyPast ? 'past' : 'coming')} onChange={setChosen} keepMounted={false}>
        <Tabs.List mb="sm">
          {offered.map((tab) => (
            <Tabs.Tab key={tab} value={tab} px={{ base: 5, sm: 'sm' }}>
              {t(`customers.page.tabs.${tab}`)} {lists[tab].total ? `(${formatNumber(lists[tab].total)})` : ''}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {offered.map((tab) => (
          <Tabs.Panel key={tab} value={tab}>
            <QueryState query={lists[tab]} empty={<Text c="dimmed">{t(`customers.page.none.${tab}`)}</Text>}>
              {() => (
                <Rows
                  list={lists[tab]}
                  rowKey={(job) => job.id}
                  aside={(job) => <JobState job={job} asSeries={tab === 'series'} />}
                >
                  {(job) => <JobLines job={job} asSeries={tab === 'series'} />}
                </Rows>
              )}
            </QueryState>
          </Tabs.Panel>
        ))}
      </Tabs>
    </Section>
  );
}

type JobProps = { job: Job; /** The job stands for its whole series. */ asSeries: boolean };

function JobLines({ job, asSeries }: JobProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const openJob = useOpenJob();
  const { recurringFrequency, customRecurringDays: count, recurringEndDate } = job;
  const rhythm = count
    ? t('jobs.series.every', { count })
    : recurringFrequency && t(`common.frequencies.${recurringFrequency}`);
  const rule = recurringEndDate
    ? t('jobs.series.until', { frequency: rhythm, day: format.day(recurringEndDate) })
    : rhythm;
  const po = job.poNumber && t('customers.sites.po', { poNumber: job.poNumber });

  return (
    <>
      <Group gap="0 8px">
        <Anchor component="button" size="sm" fw={600} ta="left" onClick={() => openJob(job.id)}>
          #{job.id} {[workOf(job, t), job.material].filter(Boolean).join(' · ')}
        </Anchor>
        <Text>{asSeries ? rule : format.schedule(job)}</Text>
      </Group>
      <Text size="xs" c="dimmed">
        {[job.serviceAddress, job.driverName, po].filter(Boolean).join(' · ')}
      </Text>
    </>
  );
}

function JobState({ job, asSeries }: JobProps) {
  const { t } = useTranslation();
  const day = useFormat().day(job.scheduledDate);
  if (asSeries)
    return <Text size="xs">{t(isOpen(job) ? 'customers.page.nextVisit' : 'customers.page.lastVisit', { day })}</Text>;
  // The tab says as much.
  if (job.status === 'scheduled') return null;
  return <StatusBadge status={job.status} outcome={job.outcome} />;
}
