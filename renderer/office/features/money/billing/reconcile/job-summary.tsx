import { Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { paymentName, servedAt } from '#shared/rules/money/billing.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { ServiceBadges } from '../job-cells.tsx';

export function JobSummary({ job }: { job: Job }) {
  const { t } = useTranslation();
  const format = useFormat();
  const doneAt = servedAt(job);
  return (
    <>
      <div>
        <Group gap="xs">
          <Text size="md" fw={600}>
            {job.customerName ?? t('billing.noCustomer')}
          </Text>
          <ServiceBadges job={job} />
        </Group>
        <Text c="dimmed">{job.serviceAddress}</Text>
      </div>
      <Facts columns={3}>
        <Fact label={t('billing.fields.completed')}>{doneAt && format.instant(doneAt)}</Fact>
        <Fact label={t('billing.fields.driver')}>{job.driverName ?? t('common.unassigned')}</Fact>
        <Fact label={t('billing.fields.payment')}>{paymentName(t, job)}</Fact>
        <Fact label={t('billing.fields.material')}>{job.material}</Fact>
        <Fact label={t('billing.fields.poNumber')}>{job.poNumber}</Fact>
        <Fact label={t('billing.fields.dryRunReason')}>
          {job.dryRunReason && t(`common.dryRunReasons.${job.dryRunReason}`)}
        </Fact>
        <Fact label={t('billing.fields.officeNotes')} wide>
          {job.officeNotes}
        </Fact>
        <Fact label={t('billing.fields.driverNotes')} wide>
          {job.completionNotes}
        </Fact>
      </Facts>
    </>
  );
}
