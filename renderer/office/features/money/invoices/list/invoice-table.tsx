import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { ListedInvoice } from '#shared/schemas/money/invoices.ts';
import { formatAmount } from '#shared/values/money.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EntryLink, useOpenEntry } from '#office/features/money/books/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useIsPhone } from '#office/lib/use-is-phone.ts';
import { InvoiceStatus } from '../invoice-status.tsx';

export function InvoiceTable({ rows }: { rows: ListedInvoice[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  const openEntry = useOpenEntry();
  const isPhone = useIsPhone();
  return (
    <DataTable
      label={t('invoices.frame.tabs.invoices')}
      rows={rows}
      rowKey={({ id }) => id}
      onRowClick={({ id }) => openEntry({ id, kind: 'invoice' })}
      columns={[
        {
          header: t('invoices.fields.number'),
          card: 'title',
          width: 110,
          cell: ({ id, number }) => (
            <Text span fw={600}>
              <EntryLink entry={{ id, number, kind: 'invoice' }}>{isPhone ? undefined : number}</EntryLink>
            </Text>
          ),
        },
        { header: t('invoices.fields.customer'), card: 'title', cell: ({ customerName }) => customerName },
        { header: t('invoices.fields.date'), nowrap: true, cell: ({ date }) => format.day(date) },
        { header: t('invoices.fields.due'), nowrap: true, cell: ({ dueDate }) => format.day(dueDate) },
        { header: t('invoices.fields.status'), card: 'aside', cell: (invoice) => <InvoiceStatus invoice={invoice} /> },
        { header: t('invoices.fields.total'), align: 'right', cell: ({ total }) => formatAmount(total) },
        {
          header: t('invoices.fields.balance'),
          align: 'right',
          cell: ({ status, balance }) => (status === 'open' ? <strong>{formatAmount(balance)}</strong> : null),
        },
      ]}
    />
  );
}
