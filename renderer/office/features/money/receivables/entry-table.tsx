import { Group } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { AgedEntry } from '#shared/schemas/money/receivables.ts';
import { formatAmount } from '#shared/values/money.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EntryLink, useOpenEntry } from '#office/features/money/books/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { CustomerLink } from './customer-link.tsx';
import { columnTones } from './figures.ts';
import { useEntryTitle } from './use-entry-title.ts';

export function EntryTable({ rows, namesCustomers = false }: { rows: AgedEntry[]; namesCustomers?: boolean }) {
  const { t } = useTranslation();
  const format = useFormat();
  const openEntry = useOpenEntry();
  const titleOf = useEntryTitle();

  function due({ column, dueDate, daysOverdue, isPrepayment }: AgedEntry) {
    if (column === 'credit')
      return isPrepayment ? <ToneBadge tone="info">{t('receivables.entry.prepayment')}</ToneBadge> : null;
    return (
      <Group gap="0 8px">
        {format.day(dueDate)}
        {daysOverdue > 0 && (
          <ToneBadge tone={columnTones[column]}>{t('receivables.daysLate', { count: daysOverdue })}</ToneBadge>
        )}
      </Group>
    );
  }

  return (
    <DataTable
      label={t('receivables.views.invoices')}
      rows={rows}
      rowKey={(entry) => entry.id}
      onRowClick={openEntry}
      columns={[
        {
          header: t('receivables.entry.name'),
          card: 'title',
          cell: (entry) => <EntryLink entry={entry}>{titleOf(entry)}</EntryLink>,
        },
        namesCustomers && { header: t('customers.one'), cell: (entry) => <CustomerLink {...entry} /> },
        { header: t('receivables.entry.date'), nowrap: true, cell: (entry) => format.day(entry.date) },
        { header: t('receivables.entry.dueDate'), cell: due },
        {
          header: t('receivables.entry.amount'),
          align: 'right',
          nowrap: true,
          cell: (entry) => formatAmount(entry.total),
        },
        {
          header: t('receivables.entry.open'),
          align: 'right',
          nowrap: true,
          card: 'aside',
          cell: (entry) => <b>{formatAmount(entry.balance)}</b>,
        },
      ]}
    />
  );
}
