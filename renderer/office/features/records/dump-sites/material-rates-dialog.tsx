import { Group, NativeSelect, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DumpSite } from '#shared/schemas/records/dump-sites.ts';
import type { Material } from '#shared/schemas/records/materials.ts';
import { readCents } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { rateOfValues, rateUnits, rateValues, rateWords } from './rate-words.ts';

type MaterialRatesDialogProps = { site: DumpSite; materials: Material[]; onClose: () => void };

export function MaterialRatesDialog({ site, materials: listed, onClose }: MaterialRatesDialogProps) {
  const { t } = useTranslation();
  // A material that is added meanwhile has no field in the form. One that is renamed or removed is followed.
  const [ids] = useState(listed.map(({ id }) => id));
  const materials = listed.filter(({ id }) => ids.includes(id));
  const usualRate = rateWords(site, t);

  const form = useApiForm({
    ...editing(site, ({ materialRates }) =>
      Object.fromEntries(
        materials.map(({ id }) => [id, rateValues(materialRates?.find((rate) => rate.materialId === id))]),
      ),
    ),
    validate: (rates) =>
      Object.fromEntries(
        Object.entries(rates).map(([id, { cost }]) => {
          const { problem } = readCents(cost);
          return [`${id}.cost`, cost.trim() && problem && t(problem)];
        }),
      ),
    toBody: (rates) => ({
      materialRates: materials.map(({ id, name }) => ({ material: name, ...rateOfValues(rates[id] ?? rateValues()) })),
    }),
    send: (body, { seen }) => api.patch('/api/dump-sites/:id/dump-cost', { params: { id: site.id }, body, seen }),
    refresh: ['locations'],
    success: { title: t('dumpSites.updated') },
    failure: t('dumpSites.updateFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      size="md"
      title={t('dumpSites.ratesAt', { name: site.name })}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <Text c="dimmed">{usualRate ? t('dumpSites.ratesHint', { usualRate }) : t('dumpSites.ratesHintAlone')}</Text>
      {materials.map(({ id, name }, index) => (
        <Group key={id} gap="xs" wrap="nowrap" align="flex-start">
          <Text flex={1} pt={7} fw={500} style={{ overflowWrap: 'anywhere' }}>
            {name}
          </Text>
          <MoneyInput
            aria-label={name}
            w={112}
            data-autofocus={index === 0 || undefined}
            {...form.getInputProps(`${id}.cost`)}
          />
          <NativeSelect
            aria-label={t('dumpSites.unitOf', { name })}
            data={rateUnits(t)}
            {...form.getInputProps(`${id}.per`)}
          />
        </Group>
      ))}
    </FormDialog>
  );
}
