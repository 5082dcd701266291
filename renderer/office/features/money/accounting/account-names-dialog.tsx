import { SimpleGrid, Text, TextInput, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { journalSettings, type JournalSettingsRecord } from '#shared/schemas/money/accounting.ts';
import { otherAccounts, salesItems, type LedgerAccount } from '#shared/values/ledger-accounts.ts';
import { api } from '#common/api.ts';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';

export function AccountNamesDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const query = useQuery({ queryKey: ['settings', 'journal'], queryFn: () => api.get('/api/settings/journal') });
  if (query.data) return <NamesForm saved={query.data} onClose={onClose} />;
  return (
    <Dialog title={t('accounting.names.button')} size="xl" onClose={onClose}>
      <QueryState query={query}>{() => null}</QueryState>
    </Dialog>
  );
}

function NamesForm({ saved, onClose }: { saved: JournalSettingsRecord; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: journalSettings,
    ...editing(saved, ({ accounts, oneName }) => ({ accounts, oneName: oneName ?? '' })),
    send: (body, request) => api.put('/api/settings/journal', { body, ...request }),
    refresh: ['settings'],
    success: { title: t('accounting.names.saved') },
    failure: t('accounting.names.failed'),
    onSuccess: onClose,
  });
  const fields = (accounts: readonly LedgerAccount[]) => (
    <SimpleGrid cols={{ base: 1, sm: 3 }} verticalSpacing="xs">
      {accounts.map((account) => (
        <TextInput
          key={account}
          label={t(`accounting.accounts.${account}`)}
          {...form.getInputProps(`accounts.${account}`)}
        />
      ))}
    </SimpleGrid>
  );

  return (
    <FormDialog
      form={form}
      size="xl"
      title={t('accounting.names.button')}
      submitLabel={t('common.save')}
      onClose={onClose}
    >
      <Text c="dimmed">{t('accounting.names.hint')}</Text>
      {fields(otherAccounts)}
      <TextInput
        label={t('accounting.names.oneName')}
        description={t('accounting.names.oneNameHint')}
        {...form.getInputProps('oneName')}
      />
      <Title order={3}>{t('accounting.names.income')}</Title>
      {fields(salesItems)}
    </FormDialog>
  );
}
