import type { TFunction } from 'i18next';
import type { Content, TableCell } from 'pdfmake/interfaces.js';
import type { CashMove } from '#shared/rules/money/journal.ts';
import { closingText, receivableRows, salesRows, tieText, type FigureRow } from '#shared/rules/money/month-words.ts';
import type { MonthRecord } from '#shared/schemas/money/accounting.ts';
import { agingColumns } from '#shared/schemas/money/receivables.ts';
import { dayAt, usDate } from '#shared/values/dates.ts';
import { formatAmount, fromAmount, toAmount, totalCents } from '#shared/values/money.ts';
import { formatPercent } from '#shared/values/percent.ts';
import type { DepositRow } from '#server/db/schema/cash-ups.ts';
import { renderPdf } from '#server/files/pdf.ts';
import type { TaxRow } from './package-tables.ts';

export type Summary = {
  company: string;
  timeZone: string;
  month: MonthRecord;
  taxes: TaxRow[];
  deposits: DepositRow[];
  moves: CashMove[];
};

const layout = { hLineWidth: () => 0.5, vLineWidth: () => 0, hLineColor: () => '#d0d0d0' };
const note = (text: string): Content => ({ text, color: '#555555', margin: [0, 4, 0, 0] });

function section(title: string, rows: FigureRow[], ...notes: string[]): Content[] {
  const body = rows.map(({ label, amount, isSum: bold }): TableCell[] => [
    { text: label, bold },
    { text: formatAmount(amount), bold, alignment: 'right' },
  ]);
  if (body.length === 0) return [];
  const heading: Content = { text: title, bold: true, fontSize: 11, margin: [0, 14, 0, 4] };
  return [heading, { table: { widths: ['68%', '32%'], body }, layout }, ...notes.map(note)];
}

function withTotal(t: TFunction, rows: FigureRow[]): FigureRow[] {
  const amount = toAmount(rows.reduce((sum, row) => sum + fromAmount(row.amount), 0));
  return rows.length > 0 ? [...rows, { label: t('accounting.figures.total'), amount, isSum: true }] : [];
}

function taxSections(t: TFunction, taxes: TaxRow[]) {
  const rowsOf = (where: TaxRow['where']) =>
    withTotal(
      t,
      taxes
        .filter((row) => row.where === where)
        .map(({ name, percent = 0, taxableSales: sales, tax }) => ({
          label: sales
            ? `${name}: ${t('billing.arithmetic.percent', { percent: formatPercent(percent), amount: formatAmount(sales) })}`
            : name,
          amount: tax,
        })),
    );
  return [
    ...section(t('accounting.figures.tax'), rowsOf('inBooks')),
    ...section(t('accounting.figures.taxOutside'), rowsOf('outside'), t('accounting.package.outside')),
  ];
}

/** From the bank's lines to what the journal says of them. */
function depositRows(t: TFunction, { deposits, moves }: Summary): FigureRow[] {
  const moved = (kind: CashMove['kind']) => totalCents(moves.filter((move) => move.kind === kind));
  const banked = deposits.reduce((sum, { lines, feeCents }) => sum + totalCents(lines) - feeCents, 0);
  const ids = new Set(deposits.map(({ id }) => id));
  const ofOthers = totalCents(moves.filter(({ kind, depositId }) => kind === 'deposit' && !ids.has(depositId ?? 0)));
  const inJournal = moved('deposit') - moved('fee');
  const rows = [
    { label: t('accounting.figures.banked', { count: deposits.length }), cents: banked },
    { label: t('accounting.figures.notInBooks'), cents: inJournal - ofOthers - banked },
    { label: t('accounting.figures.ofOtherMonths'), cents: ofOthers },
    { label: t('accounting.figures.inJournal'), cents: inJournal, isSum: true },
    { label: t('accounting.events.over-short'), cents: moved('over-short') },
  ];
  return rows.filter(({ cents }) => cents !== 0).map((row) => ({ ...row, amount: toAmount(row.cents) }));
}

/** The first page that an accountant reads. */
export function summaryPdf(t: TFunction, summary: Summary) {
  const { company, timeZone, month, taxes } = summary;
  const period = t('accounting.package.period', { from: usDate(month.from), to: usDate(month.to) });
  const payments = month.payments.map(({ method, amount }) => ({ label: t(`books.methods.${method}`), amount }));
  const aging = agingColumns.map((column) => ({
    label: t(`receivables.columns.${column}`),
    // The aging gives credit as an amount to take off.
    amount: column === 'credit' ? toAmount(0 - fromAmount(month.aging.credit)) : month.aging[column],
  }));
  const left = [
    ...section(t('accounting.figures.receivables'), receivableRows(t, month), tieText(t, month)),
    ...section(t('accounting.figures.aging', { date: usDate(month.to) }), withTotal(t, aging)),
    ...section(t('accounting.figures.payments'), withTotal(t, payments)),
  ];
  const right = [
    ...section(t('accounting.figures.sales'), salesRows(t, month)),
    ...taxSections(t, taxes),
    ...section(t('accounting.figures.deposits'), depositRows(t, summary)),
  ];

  return renderPdf({
    info: { title: period },
    pageSize: 'LETTER',
    pageMargins: 44,
    defaultStyle: { fontSize: 9 },
    content: [
      { text: company, bold: true, fontSize: 16 },
      { text: period, fontSize: 12, margin: [0, 2, 0, 0] },
      ...(month.status === 'closed' ? [] : [{ text: t('accounting.package.draft'), bold: true, marginTop: 6 }]),
      ...month.history.map((closing) => note(closingText(t, closing, usDate(dayAt(closing.at, timeZone))))),
      {
        columnGap: 28,
        columns: [
          { width: 248, stack: left },
          { width: 248, stack: right },
        ],
      },
    ],
  });
}
