import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { limits } from '#shared/limits.ts';
import type { ChangedInvoice } from '#shared/schemas/money/billing/billing.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';

export function useChangedInvoices() {
  const query = { limit: limits.listRows };
  const { data = [] } = useQuery({
    queryKey: ['billing', 'changed-invoices'],
    queryFn: ({ signal }) => api.get('/api/reconciliation/changed-invoices', { query, signal }),
  });
  return data;
}

export function ChangedInvoices() {
  const { t } = useTranslation();
  const format = useFormat();
  const invoices = useChangedInvoices();
  const settle = useAction({
    run: ({ number, total }: ChangedInvoice) =>
      api.post('/api/reconciliation/changed-invoices/corrected', { body: { number, total } }),
    refresh: ['jobs'],
    failure: t('billing.changed.failed'),
  });
  if (invoices.length === 0) return null;

  async function askAndSettle(invoice: ChangedInvoice) {
    const values = { number: invoice.number, total: formatAmount(invoice.total) };
    const question = { title: t('billing.changed.askTitle', values), message: t('billing.changed.ask', values) };
    if (await confirm({ ...question, confirmLabel: t('billing.changed.corrected') })) settle.mutate(invoice);
  }

  return (
    <Alert color="yellow" title={t('billing.changed.title')} py="xs">
      <Text>{t('billing.changed.hint')}</Text>
      <Stack gap={4} mt={4} mah="9rem" style={{ overflowY: 'auto' }}>
        {invoices.map((invoice) => (
          <Group key={invoice.number} gap="xs" style={{ rowGap: 2 }}>
            <Text fw={600}>
              {t('billing.changed.invoice', {
                number: invoice.number,
                day: format.instantDay(invoice.exportedAt),
                exported: formatAmount(invoice.exportedTotal),
                total: formatAmount(invoice.total),
              })}
            </Text>
            <Button size="compact-xs" variant="default" onClick={() => void askAndSettle(invoice)}>
              {t('billing.changed.corrected')}
            </Button>
          </Group>
        ))}
      </Stack>
    </Alert>
  );
}
