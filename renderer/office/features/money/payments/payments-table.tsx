import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Entry } from '#shared/schemas/money/books.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EntryLink, useEntryName, useOpenEntry } from '#office/features/money/books/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { methodWords } from './payment-words.ts';

const MOST_NAMED = 3;

export function PaymentsTable({ rows }: { rows: Entry[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  const openEntry = useOpenEntry();
  const nameOf = useEntryName();

  function paidWords({ allocations }: Entry) {
    const names = [...new Set(allocations.map((row) => row.number ?? nameOf(row)))];
    const more = names.length - MOST_NAMED;
    return more > 0
      ? t('payments.list.andMore', { names: names.slice(0, MOST_NAMED).join(', '), more })
      : names.join(', ');
  }

  function badgeOf({ cancellation, open, waitsForJobId }: Entry) {
    if (cancellation) {
      return (
        <ToneBadge tone="danger">
          {t(cancellation.cause === 'bounced' ? 'payments.list.bounced' : 'payments.list.reversed')}
        </ToneBadge>
      );
    }
    if (waitsForJobId) return <ToneBadge tone="info">{t('payments.list.prepaid', { id: waitsForJobId })}</ToneBadge>;
    if (fromAmount(open) === 0) return null;
    return <ToneBadge tone="caution">{t('payments.list.unused', { amount: formatAmount(open) })}</ToneBadge>;
  }

  return (
    <DataTable
      label={t('invoices.frame.tabs.payments')}
      rows={rows}
      rowKey={({ id }) => id}
      onRowClick={openEntry}
      columns={[
        { header: t('payments.fields.date'), nowrap: true, cell: ({ date }) => format.day(date) },
        {
          header: t('payments.fields.customer'),
          card: 'title',
          cell: (payment) => <EntryLink entry={payment}>{payment.customerName}</EntryLink>,
        },
        { header: t('payments.fields.method'), cell: (payment) => methodWords(t, payment) },
        { header: t('payments.list.invoices'), cell: paidWords },
        { header: t('payments.list.status'), cell: badgeOf },
        {
          header: t('payments.fields.amount'),
          align: 'right',
          card: 'aside',
          cell: ({ amount, cancellation }) => (
            <Text fw={600} td={cancellation ? 'line-through' : undefined}>
              {formatAmount(amount)}
            </Text>
          ),
        },
      ]}
    />
  );
}
