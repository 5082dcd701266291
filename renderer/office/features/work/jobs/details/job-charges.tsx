import { Box, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { totalCents } from '#shared/rules/money/draft-bill.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { weightRule } from '#shared/values/job-kinds.ts';
import { formatCents } from '#shared/values/money.ts';
import { ChargeRow, ChargeTable } from '../charge-table.tsx';
import { itemizedPrice } from '../job-words.ts';

export function JobCharges({ job }: { job: Job }) {
  const { t } = useTranslation();
  const lines = itemizedPrice(job);
  if (!lines) return null;
  return (
    <Box maw={380}>
      <ChargeTable total={formatCents(totalCents(lines))}>
        {lines.map((line, position) => (
          <ChargeRow key={position} line={line} />
        ))}
      </ChargeTable>
      {weightRule(job.type) === 'required' && (
        <Text size="xs" c="dimmed">
          {t('jobs.details.beforeOverage')}
        </Text>
      )}
    </Box>
  );
}
