import { SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { dumpSiteInput, type DumpSite } from '#shared/schemas/records/dump-sites.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { AddressInput } from '#office/components/forms/address-input.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { PhoneInput } from '#office/components/forms/phone-input.tsx';
import { useCan } from '#office/lib/session.ts';
import { changedValues, useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';

const columns = { base: 1, sm: 2 };

const dumpSiteValues = (site: DumpSite | null) => ({
  name: site?.name ?? '',
  address: site?.address ?? '',
  contactName: site?.contactName ?? '',
  contactPhone: site?.contactPhone ?? '',
  contactEmail: site?.contactEmail ?? '',
  operatingHours: site?.operatingHours ?? '',
  notes: site?.notes ?? '',
  costPerTon: site?.costPerTon ?? '',
  minimumFee: site?.minimumFee ?? '',
});

/** Edits `site`, or adds one. */
export function DumpSiteDialog({ site, onClose }: { site?: DumpSite; onClose: () => void }) {
  const { t } = useTranslation();
  const can = useCan();

  const form = useApiForm({
    schema: site ? dumpSiteInput.partial() : dumpSiteInput,
    ...editing(site ?? null, dumpSiteValues),
    toBody: (values, saved) => changedValues(saved, values),
    send: (body, { seen, idempotencyKey }, values) =>
      seen
        ? api.put('/api/dump-sites/:id', { params: { id: seen.id }, body, seen })
        : api.post('/api/dump-sites', { body: values, idempotencyKey }),
    refresh: ['locations'],
    success: { title: site ? t('dumpSites.updated') : t('dumpSites.created') },
    failure: site ? t('dumpSites.updateFailed') : t('dumpSites.createFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      title={site ? t('dumpSites.edit') : t('dumpSites.add')}
      submitLabel={site ? t('common.saveChanges') : t('dumpSites.add')}
      onClose={onClose}
    >
      <SimpleGrid cols={columns} spacing="sm">
        <TextInput label={t('dumpSites.name')} required data-autofocus {...form.getInputProps('name')} />
        <TextInput label={t('dumpSites.contactName')} {...form.getInputProps('contactName')} />
      </SimpleGrid>
      <AddressInput label={t('dumpSites.address')} required {...form.getInputProps('address')} />
      <SimpleGrid cols={columns} spacing="sm">
        <PhoneInput label={t('dumpSites.contactPhone')} {...form.getInputProps('contactPhone')} />
        <TextInput label={t('dumpSites.contactEmail')} inputMode="email" {...form.getInputProps('contactEmail')} />
      </SimpleGrid>
      <TextInput
        label={t('dumpSites.operatingHours')}
        placeholder={t('dumpSites.hoursExample')}
        {...form.getInputProps('operatingHours')}
      />
      {can('billing.manage') && (
        <div>
          <SimpleGrid cols={2} spacing="sm">
            <MoneyInput label={t('dumpSites.costPerTon')} {...form.getInputProps('costPerTon')} />
            <MoneyInput label={t('dumpSites.minimumFee')} {...form.getInputProps('minimumFee')} />
          </SimpleGrid>
          <Text size="xs" c="dimmed" mt={4}>
            {t('dumpSites.rateHint')}
          </Text>
        </div>
      )}
      <Textarea label={t('dumpSites.notes')} autosize minRows={2} {...form.getInputProps('notes')} />
    </FormDialog>
  );
}
