import { SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { AddressInput } from '#office/components/address-input.tsx';
import { FormDialog } from '#office/components/form-dialog.tsx';
import { MoneyInput } from '#office/components/money-input.tsx';
import { PhoneInput } from '#office/components/phone-input.tsx';
import { changedValues } from '#office/lib/changed-values.ts';
import { useCan } from '#office/lib/session.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { dumpSiteInput, type DumpSite } from '#shared/schemas/locations.ts';

const columns = { base: 1, sm: 2 };

/** Edits `site`, or adds one. */
export function LocationDialog({ site, onClose }: { site?: DumpSite; onClose: () => void }) {
  const { t } = useTranslation();
  const can = useCan();
  const [initialValues] = useState({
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

  const form = useApiForm({
    schema: site ? dumpSiteInput.partial() : dumpSiteInput,
    initialValues,
    toBody: (values) => changedValues(initialValues, values),
    send: (body, request) =>
      site ? api.put(`/api/dump-sites/${site.id}`, body) : api.post('/api/dump-sites', body, request),
    refresh: ['locations'],
    success: { title: site ? t('locations.updated') : t('locations.created') },
    failure: site ? t('locations.updateFailed') : t('locations.createFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      title={site ? t('locations.edit') : t('locations.add')}
      submitLabel={site ? t('common.saveChanges') : t('locations.add')}
      onClose={onClose}
    >
      <SimpleGrid cols={columns} spacing="sm">
        <TextInput label={t('locations.name')} required data-autofocus {...form.getInputProps('name')} />
        <TextInput label={t('locations.contactName')} {...form.getInputProps('contactName')} />
      </SimpleGrid>
      <AddressInput label={t('locations.address')} required {...form.getInputProps('address')} />
      <SimpleGrid cols={columns} spacing="sm">
        <PhoneInput label={t('locations.contactPhone')} {...form.getInputProps('contactPhone')} />
        <TextInput label={t('locations.contactEmail')} type="email" {...form.getInputProps('contactEmail')} />
      </SimpleGrid>
      <TextInput
        label={t('locations.operatingHours')}
        placeholder={t('locations.hoursExample')}
        {...form.getInputProps('operatingHours')}
      />
      {can('billing.manage') && (
        <div>
          <SimpleGrid cols={2} spacing="sm">
            <MoneyInput label={t('locations.costPerTon')} {...form.getInputProps('costPerTon')} />
            <MoneyInput label={t('locations.minimumFee')} {...form.getInputProps('minimumFee')} />
          </SimpleGrid>
          <Text size="xs" c="dimmed" mt={4}>
            {t('locations.rateHint')}
          </Text>
        </div>
      )}
      <Textarea label={t('locations.notes')} autosize minRows={2} {...form.getInputProps('notes')} />
    </FormDialog>
  );
}
