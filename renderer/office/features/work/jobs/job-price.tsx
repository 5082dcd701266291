import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { estimateCents, formatAmount, formatCents } from '#shared/values/money.ts';

export function JobPrice({ job }: { job: Job }) {
  const { t } = useTranslation();
  if (job.jobPrice) return formatAmount(job.jobPrice);
  // An inspection without a price is never billed, so there is nothing to estimate.
  if (job.type === 'inspection') return '—';
  return (
    <Text span inherit c="dimmed">
      {formatCents(estimateCents(job.dumpsterSize))}
      <Text span size="xs" display="block">
        {t('jobs.estimate')}
      </Text>
    </Text>
  );
}
