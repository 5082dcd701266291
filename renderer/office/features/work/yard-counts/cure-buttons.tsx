import { Button, Group, NativeSelect } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Finding } from '#shared/schemas/work/yard-counts.ts';
import { curesOf, type Cure } from '#shared/values/yard-count-kinds.ts';
import { api } from '#common/api.ts';
import { useStock } from '#office/features/work/inventory/index.ts';
import { useAction } from '#office/lib/use-action.ts';

export function CureButtons({ uuid, finding }: { uuid: string; finding: Finding }) {
  const { t } = useTranslation();
  const { kind, number } = finding;
  const [size, setSize] = useState(finding.size ?? '');
  const action = useAction({
    async run(cure: Cure) {
      await api.post('/api/yard-counts/:uuid/cures', { params: { uuid }, body: { number, cure, size } });
      return cure;
    },
    refresh: ['inventory'],
    success: (cure) => ({ title: t(`yardCounts.cured.${cure}`, { number }) }),
    failure: t('yardCounts.cureFailed', { number }),
  });

  return (
    <Group gap="xs" justify="flex-end">
      {kind === 'unknown' && <SizeChoice number={number} size={size} onChange={setSize} />}
      {curesOf[kind].map((cure, index) => (
        <Button
          key={cure}
          size="xs"
          variant={index === 0 ? 'light' : 'default'}
          disabled={action.isPending}
          // A cured row goes, and the next one's button would take the second half of a double click.
          onClick={({ detail }) => detail < 2 && action.mutate(cure)}
        >
          {t(`yardCounts.cures.${cure}`)}
        </Button>
      ))}
    </Group>
  );
}

function SizeChoice({ number, size, onChange }: { number: string; size: string; onChange: (size: string) => void }) {
  const { t } = useTranslation();
  const sizes = useStock().data?.map((stock) => stock.size) ?? [];
  return (
    <NativeSelect
      size="xs"
      aria-label={t('yardCounts.sizeOf', { number })}
      value={size}
      data={[{ value: '', label: t('inventory.size') }, ...sizes]}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}
