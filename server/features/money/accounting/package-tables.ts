// The accountant's lists. Each is a CSV file, and the short ones are in the summary too.
import type { TFunction } from 'i18next';
import type { BookDocument } from '#shared/rules/money/journal.ts';
import { saleLabel } from '#shared/rules/money/month-words.ts';
import type { MonthRecord } from '#shared/schemas/money/accounting.ts';
import type { TaxFigures } from '#shared/schemas/money/sales-tax.ts';
import type { DepositLine } from '#shared/values/cash-kinds.ts';
import { fromAmount, toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import type { DepositRow } from '#server/db/schema/cash-ups.ts';
import { addUpTaxBilled } from '#server/features/money/sales-tax/index.ts';
import { csvStream } from '#server/http/csv.ts';
import { readJournalSettings } from './journal-settings.ts';

const taxFigures = ['taxableSales', 'exemptSales', 'untaxedSales', 'tax'] as const;

export type TaxRow = Partial<TaxFigures> & Pick<TaxFigures, 'name' | 'tax'> & { where: 'inBooks' | 'outside' };

/** Only the books' tax is in the journal, but a tax return needs the rest too. */
export const taxRows = (db: Db, t: TFunction, { from, to }: MonthRecord): TaxRow[] =>
  (['inBooks', 'outside'] as const).flatMap((where) => {
    const { taxes, unassignedTax: tax } = addUpTaxBilled(db, { from, to, only: where });
    const unassigned = fromAmount(tax) === 0 ? [] : [{ name: t('salesTax.unassigned'), tax }];
    return [...taxes, ...unassigned].map((row) => ({ ...row, where }));
  });

export const taxCsv = (t: TFunction, rows: TaxRow[]) =>
  csvStream<TaxRow>(
    [
      { heading: t('accounting.columns.billed'), text: ({ where }) => t(`accounting.columns.${where}`) },
      { heading: t('salesTax.figures.name'), text: (row) => row.name },
      { heading: t('salesTax.percentHeading'), value: (row) => row.percent },
      ...taxFigures.map((figure) => ({
        heading: t(`salesTax.figures.${figure}`),
        value: (row: TaxRow) => row[figure],
      })),
    ],
    [rows],
  );

export function salesCsv(db: Db, t: TFunction, { sales }: MonthRecord) {
  const { accounts } = readJournalSettings(db);
  return csvStream<MonthRecord['sales'][number]>(
    [
      { heading: t('accounting.columns.item'), text: (sale) => saleLabel(t, sale) },
      { heading: t('accounting.columns.account'), text: ({ item }) => accounts[item] },
      { heading: t('receivables.entry.amount'), value: (sale) => sale.amount },
    ],
    [sales],
  );
}

/** Money in is positive. Payments, refunds and what cancels them are the documents that have a method. */
export const paymentsCsv = (t: TFunction, documents: BookDocument[]) =>
  csvStream<BookDocument>(
    [
      { heading: t('receivables.entry.date'), value: (row) => row.date },
      { heading: t('receivables.entry.kind'), text: ({ kind }) => t(`books.kinds.${kind}`) },
      { heading: t('customers.one'), text: (row) => row.customerName },
      { heading: t('accounting.columns.method'), text: ({ method }) => method && t(`books.methods.${method}`) },
      { heading: t('receivables.entry.number'), text: (row) => row.number },
      { heading: t('receivables.entry.amount'), value: ({ cents }) => toAmount(0 - cents) },
    ],
    [documents.filter(({ method }) => method)],
  );

type ListedLine = Omit<DepositLine, 'method'> & { deposit: DepositRow; what: string };

/** The rows of each deposit add up to its line on the bank's statement. */
export function depositsCsv(t: TFunction, deposits: DepositRow[]) {
  const rows = deposits.flatMap((deposit): ListedLine[] => {
    const fee = { what: t('deposits.fee'), payer: null, reference: null, cents: -deposit.feeCents };
    const lines = deposit.lines.map((line) => ({ ...line, what: t(`books.methods.${line.method}`) }));
    return [...lines, ...(deposit.feeCents > 0 ? [fee] : [])].map((line) => ({ ...line, deposit }));
  });
  return csvStream<ListedLine>(
    [
      { heading: t('accounting.events.deposit'), value: ({ deposit }) => deposit.id },
      { heading: t('receivables.entry.date'), value: ({ deposit }) => deposit.date },
      { heading: t('accounting.columns.method'), text: (row) => row.what },
      { heading: t('customers.one'), text: (row) => row.payer },
      { heading: t('receivables.entry.number'), text: (row) => row.reference },
      { heading: t('receivables.entry.amount'), value: ({ cents }) => toAmount(cents) },
    ],
    [rows],
  );
}
