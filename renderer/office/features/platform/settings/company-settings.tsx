import { Button, Group, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { SettingsRecord } from '#shared/schemas/platform/settings.ts';
import { isBlank } from '#shared/values/blank.ts';
import { AddressInput } from '#office/components/forms/address-input.tsx';
import { PhoneInput } from '#office/components/forms/phone-input.tsx';
import { TimeZoneSelect } from '#office/components/forms/time-zone-select.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { editing } from '#office/lib/use-clashes.ts';
import { useSettings, useSettingsForm } from './use-settings.ts';

export default function CompanySettings() {
  const { t } = useTranslation();
  const settings = useSettings();
  return (
    <Section title={t('settings.company.title')} description={t('settings.company.hint')}>
      <QueryState query={settings}>{(saved) => <CompanyForm saved={saved} />}</QueryState>
    </Section>
  );
}

function CompanyForm({ saved }: { saved: SettingsRecord }) {
  const { t } = useTranslation();
  const form = useSettingsForm({
    ...editing(saved, ({ company, timeZone }) => ({ company, timeZone })),
    toBody: (values) => values,
    validate: ({ company }) => ({ 'company.name': isBlank(company.name) && t('validation.required') }),
  });

  return (
    <form {...form.formProps}>
      <Stack gap="sm">
        <TextInput label={t('settings.company.name')} required {...form.getInputProps('company.name')} />
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
          <PhoneInput label={t('settings.company.phone')} {...form.getInputProps('company.phone')} />
          <TextInput label={t('settings.company.website')} {...form.getInputProps('company.website')} />
        </SimpleGrid>
        <AddressInput label={t('settings.company.address')} {...form.getInputProps('company.address')} />
        <TimeZoneSelect description={t('settings.timeZone.hint')} {...form.getInputProps('timeZone')} />
        <Group justify="flex-end">
          <Button type="submit" loading={form.isPending}>
            {t('common.saveChanges')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
