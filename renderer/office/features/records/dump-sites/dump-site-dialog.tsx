import { Checkbox, Group, SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { dumpSiteInput, type DumpSite } from '#shared/schemas/records/dump-sites.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { AddressInput } from '#office/components/forms/address-input.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { PhoneInput } from '#office/components/forms/phone-input.tsx';
import { useMaterials } from '#office/features/records/materials/index.ts';
import { useCan } from '#office/lib/session.ts';
import { changedValues, useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { HoursFields, hoursOfValues, hoursValues } from './hours-fields.tsx';
import { materialLabel } from './material-label.ts';

const columns = { base: 1, sm: 2 };

const dumpSiteValues = (site: DumpSite | null) => ({
  name: site?.name ?? '',
  address: site?.address ?? '',
  contactName: site?.contactName ?? '',
  contactPhone: site?.contactPhone ?? '',
  contactEmail: site?.contactEmail ?? '',
  operatingHours: site?.operatingHours ?? '',
  openingHours: hoursValues(site?.openingHours ?? null),
  materialIds: site?.materials?.map(({ id }) => String(id)) ?? [],
  notes: site?.notes ?? '',
  costPerTon: site?.costPerTon ?? '',
  minimumFee: site?.minimumFee ?? '',
});

const bodyOf = (values: ReturnType<typeof dumpSiteValues>) => ({
  ...values,
  openingHours: hoursOfValues(values.openingHours),
});

/** Edits `site`, or adds one. */
export function DumpSiteDialog({ site, onClose }: { site?: DumpSite; onClose: () => void }) {
  const { t } = useTranslation();
  const can = useCan();
  const materials = [...useMaterials(), ...(site?.materials?.filter(({ isRemoved }) => isRemoved) ?? [])];

  const form = useApiForm({
    schema: site ? dumpSiteInput.partial() : dumpSiteInput,
    ...editing(site ?? null, dumpSiteValues),
    toBody: (values, saved) => (site ? changedValues(bodyOf(saved), bodyOf(values)) : bodyOf(values)),
    send: (body, { seen, idempotencyKey }, values) =>
      seen
        ? api.put('/api/dump-sites/:id', { params: { id: seen.id }, body, seen })
        : api.post('/api/dump-sites', { body: bodyOf(values), idempotencyKey }),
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
      <HoursFields form={form} />
      {materials.length > 0 && (
        <Checkbox.Group
          label={t('dumpSites.materials.label')}
          description={t('dumpSites.materials.hint')}
          {...form.getInputProps('materialIds')}
        >
          <Group gap="xs" my={6} style={{ columnGap: 16 }}>
            {materials.map((material) => (
              <Checkbox key={material.id} value={String(material.id)} label={materialLabel(material, t)} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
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
