import type { TFunction } from 'i18next';
import { agingColumns, type AgedEntry, type CustomerAging } from '#shared/schemas/money/receivables.ts';
import { csvDownload, csvStream, type CsvColumn } from '#server/http/csv.ts';
import { agingByCustomer } from './aging-lists.ts';
import type { Reading } from './aging.ts';

function customerColumns(t: TFunction, asOf: string): CsvColumn<CustomerAging>[] {
  return [
    { heading: t('receivables.asOf'), value: () => asOf },
    { heading: t('customers.one'), text: (row) => row.customerName },
    ...[...agingColumns, 'total' as const].map((column) => ({
      heading: t(`receivables.columns.${column}`),
      value: (row: CustomerAging) => row[column],
    })),
  ];
}

export const customersCsv = (t: TFunction, rows: CustomerAging[], asOf: string) =>
  csvDownload(`aging_${asOf}.csv`, customerColumns(t, asOf), [rows]);

/** Everyone's, by name. */
export const agingCsv = (context: Reading, t: TFunction, asOf: string) =>
  csvStream(customerColumns(t, asOf), [agingByCustomer(context, { asOf, sort: 'name' })]);

export function entriesCsv(t: TFunction, rows: AgedEntry[], asOf: string) {
  const columns: CsvColumn<AgedEntry>[] = [
    { heading: t('receivables.asOf'), value: () => asOf },
    { heading: t('customers.one'), text: (row) => row.customerName },
    { heading: t('receivables.entry.kind'), text: (row) => t(`books.kinds.${row.kind}`) },
    { heading: t('receivables.entry.number'), text: (row) => row.number ?? row.reference },
    { heading: t('receivables.entry.date'), value: (row) => row.date },
    { heading: t('receivables.entry.dueDate'), value: (row) => (row.column === 'credit' ? null : row.dueDate) },
    { heading: t('receivables.entry.daysOverdue'), value: (row) => row.daysOverdue },
    { heading: t('receivables.entry.age'), text: (row) => t(`receivables.columns.${row.column}`) },
    { heading: t('receivables.entry.amount'), value: (row) => row.total },
    { heading: t('receivables.entry.open'), value: (row) => row.balance },
  ];
  return csvDownload(`aging-invoices_${asOf}.csv`, columns, [rows]);
}
