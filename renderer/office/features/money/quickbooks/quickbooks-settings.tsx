import { SimpleGrid, Stack, TextInput, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { quickBooksSettings, type QuickBooksSettings } from '#shared/schemas/money/quickbooks.ts';
import { chargeKinds } from '#shared/values/charge-kinds.ts';
import { api } from '#common/api.ts';
import { SaveButton } from '#office/components/forms/save-buttons.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useUnsavedTyping } from '#office/lib/unsaved-typing.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';

export default function QuickBooksSection() {
  const { t } = useTranslation();
  const settings = useQuery({
    queryKey: ['settings', 'quickbooks'],
    queryFn: () => api.get('/api/settings/quickbooks'),
  });
  return (
    <Section title={t('quickbooks.title')} description={t('quickbooks.settings.description')}>
      <QueryState query={settings}>{(saved) => <NamesForm saved={saved} />}</QueryState>
    </Section>
  );
}

function NamesForm({ saved }: { saved: QuickBooksSettings }) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: quickBooksSettings,
    ...editing(saved, (settings) => settings),
    send: (body, request) => api.put('/api/settings/quickbooks', { body, ...request }),
    refresh: ['settings'],
    success: { title: t('quickbooks.settings.saved') },
    failure: t('quickbooks.settings.failed'),
  });
  useUnsavedTyping(() => form.isDirty());
  const field = (path: string, label: string) => <TextInput key={path} label={label} {...form.getInputProps(path)} />;
  const columns = { base: 1, sm: 2, lg: 3 };

  return (
    <form {...form.formProps}>
      <Stack gap="sm">
        <SimpleGrid cols={columns}>
          {(['terms', 'dueDays'] as const).map((name) => field(name, t(`quickbooks.settings.${name}`)))}
        </SimpleGrid>
        <Title order={3} mt="xs">
          {t('quickbooks.settings.items')}
        </Title>
        <SimpleGrid cols={columns}>
          {chargeKinds.map((kind) => field(`items.${kind}`, t(`billing.chargeKinds.${kind}`)))}
        </SimpleGrid>
        <Title order={3} mt="xs">
          {t('quickbooks.settings.accounts')}
        </Title>
        <SimpleGrid cols={columns}>
          {(['receivableAccount', 'incomeAccount', 'taxAccount', 'taxAgency'] as const).map((name) =>
            field(name, t(`quickbooks.settings.${name}`)),
          )}
        </SimpleGrid>
        <SaveButton form={form} />
      </Stack>
    </form>
  );
}
