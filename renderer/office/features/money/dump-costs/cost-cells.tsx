import { Button, Group, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { DumpRecord } from '#shared/schemas/money/dump-costs.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { formatAmount } from '#shared/values/money.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { rateWords } from '#office/features/records/dump-sites/index.ts';
import { billedCostCents } from './billed-cost.ts';
import { EditableValue } from './editable-value.tsx';

const tones = { approved: 'success', pending: 'warning', rejected: 'danger', none: 'neutral' } as const;

export function CostCell({ job, onEdit }: { job: DumpRecord; onEdit: () => void }) {
  const { t } = useTranslation();
  const rate =
    billedCostCents(job) !== null
      ? t('dumpCosts.asBilled')
      : rateWords({ costPerTon: job.dumpCostPerTon, costPerLoad: job.dumpCostPerLoad }, t);
  return (
    <>
      <Group component="span" display="inline-flex" gap={6} justify="flex-end" style={{ rowGap: 0 }}>
        {rate && (
          <Text span size="xs" c="dimmed">
            {rate}
          </Text>
        )}
        <EditableValue label={t('dumpCosts.editCostOf', { id: job.id })} onClick={onEdit}>
          {job.totalDumpCost ? formatAmount(job.totalDumpCost) : t('dumpCosts.addCost')}
        </EditableValue>
      </Group>
      <Text size="xs" c="dimmed">
        {job.dumpNotListed ? t('dumpCosts.notListed') : job.dumpFacility}
      </Text>
    </>
  );
}

export function CostStatus({ job, onReconcile }: { job: Job; onReconcile: () => void }) {
  const { t } = useTranslation();
  const state = job.dumpCostStatus ?? 'none';
  return (
    <Stack gap={2} display="inline-flex" align="flex-start">
      <ToneBadge tone={tones[state]}>{t(`dumpCosts.states.${state}`)}</ToneBadge>
      {state === 'pending' && (
        <Button size="compact-xs" variant="default" onClick={onReconcile}>
          {t('dumpCosts.reconcile')}
        </Button>
      )}
      {state === 'rejected' && job.dumpCostNotes && (
        <Text size="xs" c="dimmed" maw={160} lineClamp={3} title={job.dumpCostNotes}>
          {job.dumpCostNotes}
        </Text>
      )}
    </Stack>
  );
}
