import { Checkbox, Group, Input, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/schemas/money/invoices.ts';
import { formatAmount } from '#shared/values/money.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { haulOf, placeOf } from '../item-words.ts';

type WaitingChargesProps = {
  items: Item[];
  jobIds: number[];
  takesAdjustments: boolean;
  error: ReactNode;
  onChange: (jobIds: number[]) => void;
};

export function WaitingCharges({ items, jobIds, takesAdjustments, error, onChange }: WaitingChargesProps) {
  const { t } = useTranslation();
  const format = useFormat();
  if (items.length === 0) return <Text c="dimmed">{t('invoices.form.nothingWaits')}</Text>;

  const allIds = items.flatMap(({ kind, jobId }) => (kind === 'job' && jobId ? jobId : []));
  const isAll = jobIds.length === allIds.length;
  const toggle = (jobId: number | null) => onChange(allIds.filter((id) => jobIds.includes(id) !== (id === jobId)));

  return (
    <Stack role="group" aria-label={t('invoices.form.waiting')} gap={8}>
      <Group justify="space-between">
        <Text fw={600}>{t('invoices.form.waiting')}</Text>
        {allIds.length > 1 && (
          <Checkbox
            size="xs"
            label={t('shell.selectAll')}
            checked={isAll}
            indeterminate={!isAll && jobIds.length > 0}
            onChange={() => onChange(isAll ? [] : allIds)}
          />
        )}
      </Group>
      {items.map((item) => {
        const isJob = item.kind === 'job';
        const name = [t('invoices.items.job', { id: item.jobId }), format.day(item.day), haulOf(t, item)];
        return (
          <Group key={item.id} justify="space-between" align="flex-start" wrap="nowrap">
            <Checkbox
              label={name.join(' · ')}
              description={isJob ? placeOf(t, item) : t('invoices.form.goesAlong')}
              styles={{ description: { marginTop: 0 }, label: { color: 'inherit' } }}
              disabled={!isJob}
              checked={isJob ? jobIds.some((id) => id === item.jobId) : takesAdjustments}
              onChange={() => toggle(item.jobId)}
            />
            <Text flex="none">{formatAmount(item.total)}</Text>
          </Group>
        );
      })}
      {error && <Input.Error>{error}</Input.Error>}
    </Stack>
  );
}
