// What the queue and the history both show of a job.
import { Anchor, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { sizePlaceholders } from '#shared/values/job-kinds.ts';
import { StatusBadge, TypeBadge } from '#office/components/display/badges.tsx';
import { useOpenJob } from '#office/lib/use-job.ts';

export function JobCell({ job }: { job: Job }) {
  const { t } = useTranslation();
  const openJob = useOpenJob();
  return (
    <>
      <Anchor component="button" type="button" fw={600} ta="left" onClick={() => openJob(job.id)}>
        #{job.id} {job.customerName ?? t('billing.noCustomer')}
      </Anchor>
      <Text size="xs" c="dimmed">
        {job.serviceAddress}
      </Text>
    </>
  );
}

export function ServiceBadges({ job }: { job: Job }) {
  return (
    <Group component="span" display="inline-flex" gap={6} style={{ rowGap: 2 }}>
      {job.outcome ? <StatusBadge status={job.status} outcome={job.outcome} /> : <TypeBadge type={job.type} />}
      {!sizePlaceholders[job.type] && (
        <Text span size="xs" c="dimmed">
          {job.dumpsterSize}
        </Text>
      )}
    </Group>
  );
}
