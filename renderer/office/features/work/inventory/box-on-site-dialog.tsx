import { NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { boxOnSiteInput } from '#shared/schemas/work/inventory.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useMaterials } from '#office/features/records/materials/index.ts';
import { useSizeNames } from '#office/features/records/prices/index.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useToday } from '#office/lib/use-format.ts';
import { noPlace, PlaceFields } from './place-fields.tsx';
import { useInventoryOutcome } from './use-inventory-outcome.ts';

export function BoxOnSiteDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const today = useToday();
  const sizes = useSizeNames();
  const materials = useMaterials();
  const form = useApiForm({
    schema: boxOnSiteInput,
    initialValues: { ...noPlace, size: '', material: '', date: today, note: '' },
    validate: ({ customerId }) => ({ customerId: !customerId && t('validation.required') }),
    toBody: ({ siteId, ...body }) => body,
    send: (body, request) => api.post('/api/inventory/boxes', { body, ...request }),
    ...useInventoryOutcome(onClose),
  });

  return (
    <FormDialog
      form={form}
      title={t('inventory.entries.onSite')}
      submitLabel={t('inventory.entries.addBox')}
      onClose={onClose}
    >
      <Text c="dimmed">{t('inventory.entries.onSiteHint')}</Text>
      <PlaceFields form={form} />
      <SimpleGrid cols={2} spacing="sm">
        <NativeSelect label={t('inventory.size')} required data={['', ...sizes]} {...form.getInputProps('size')} />
        <TextInput
          type="date"
          label={t('inventory.entries.since')}
          max={today}
          required
          {...form.getInputProps('date')}
        />
      </SimpleGrid>
      {materials.length > 0 && (
        <NativeSelect
          label={t('materials.one')}
          data={['', ...materials.map(({ name }) => name)]}
          {...form.getInputProps('material')}
        />
      )}
      <TextInput label={t('inventory.entries.note')} {...form.getInputProps('note')} />
    </FormDialog>
  );
}
