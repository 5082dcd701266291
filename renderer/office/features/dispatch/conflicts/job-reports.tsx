import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { mustCollect } from '#shared/rules/money/collecting.ts';
import type { Collection } from '#shared/schemas/dispatch/conflicts.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { formatAmount } from '#shared/values/money.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { CollectionDialog } from './collection-dialog.tsx';
import { ReportTable } from './report-table.tsx';
import { useJobReports } from './use-job-reports.ts';

/** The reports on a job where it has more than its own, and the money that was taken on it. */
export default function JobReports({ job }: { job: Job }) {
  const { t } = useTranslation();
  const { data } = useJobReports(job.id);
  if (!data) return null;

  return (
    <>
      {data.reports.some(({ state }) => state !== 'on-job') && (
        <div>
          <Title order={3}>{t('conflicts.reports.title')}</Title>
          <ReportTable reports={data.reports} />
        </div>
      )}
      <Collections job={job} collections={data.collections} />
    </>
  );
}

function Collections({ job, collections }: { job: Job; collections: Collection[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [edited, setEdited] = useState<Collection | 'own' | null>(null);
  const hasAmount = job.collectedAmount !== null || (job.status === 'completed' && mustCollect(job));
  const lacksOwnRow = hasAmount && !job.isLocked && !collections.some(({ isOnJob }) => isOnJob);
  if (collections.length === 0 && !lacksOwnRow) return null;

  function describe({ driverName, collectedAt, isOnJob, reversedAt, reversedByName }: Collection) {
    const state = reversedAt
      ? t('conflicts.collections.reversed', { name: reversedByName ?? t('common.appName') })
      : !isOnJob && t('conflicts.collections.notOnJob');
    return [driverName, format.instant(collectedAt), state].filter(Boolean).join(' · ');
  }

  return (
    <Stack gap={6} align="flex-start">
      <Title order={3}>{t('conflicts.collections.title')}</Title>
      {collections.map((row) => (
        <Group key={row.id} gap="xs" wrap="nowrap">
          <Text fw={600} td={row.reversedAt ? 'line-through' : undefined} flex="none">
            {formatAmount(row.amount)}
          </Text>
          <Text c="dimmed">{describe(row)}</Text>
          {!row.reversedAt && !(row.isOnJob && job.isLocked) && (
            <Button size="compact-sm" variant="default" flex="none" onClick={() => setEdited(row)}>
              {t('conflicts.collections.correct')}
            </Button>
          )}
        </Group>
      ))}
      {lacksOwnRow && (
        <Button size="compact-sm" variant="default" onClick={() => setEdited('own')}>
          {t(job.collectedAmount === null ? 'conflicts.collections.enter' : 'conflicts.collections.correct')}
        </Button>
      )}
      {edited && (
        <CollectionDialog job={job} wrong={edited === 'own' ? undefined : edited} onClose={() => setEdited(null)} />
      )}
    </Stack>
  );
}
