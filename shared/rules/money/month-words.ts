// A month's close in words, the same on its page and in the accountant's package.
import type { TFunction } from 'i18next';
import type { ClosingStep, MonthRecord } from '../../schemas/money/accounting.ts';
import { addDays, usDate } from '../../values/dates.ts';
import { formatAmount, fromAmount } from '../../values/money.ts';

export type FigureRow = { label: string; amount: string; isSum?: boolean };

export const stepWaiting = (t: TFunction, { id, count, amount }: ClosingStep) =>
  t(`accounting.steps.${id}.waiting`, {
    count,
    total: count.toLocaleString('en-US'),
    amount: formatAmount(amount ?? '0'),
  });

export function closingText(t: TFunction, { kind, by, reason, leftOpen }: MonthRecord['history'][number], at: string) {
  const text = t(`accounting.history.${kind}`, { by: by ?? '', reason: reason ?? '', at });
  const steps = leftOpen.map((step) => stepWaiting(t, step)).join('; ');
  return steps ? `${text} ${t('accounting.history.leftOpen', { steps })}` : text;
}

export function receivableRows(t: TFunction, { from, to, receivables }: MonthRecord): FigureRow[] {
  const owedOn = (day: string) => ({ label: t('accounting.figures.owedOn', { date: usDate(day) }), isSum: true });
  return [
    { ...owedOn(addDays(from, -1)), amount: receivables.opening },
    ...receivables.movements.map(({ kind, amount }) => ({ label: t(`accounting.movements.${kind}`), amount })),
    { ...owedOn(to), amount: receivables.closing },
  ];
}

export function tieText(t: TFunction, { to, receivables: { difference } }: MonthRecord) {
  const values = { date: usDate(to), amount: formatAmount(difference) };
  return t(fromAmount(difference) === 0 ? 'accounting.figures.ties' : 'accounting.figures.differs', values);
}

export function saleLabel(t: TFunction, { item, name }: MonthRecord['sales'][number]) {
  const label = t(`accounting.accounts.${item}`);
  return name ? `${label}: ${name}` : label;
}

export const salesRows = (t: TFunction, { sales, totalSales, tax }: MonthRecord): FigureRow[] => [
  ...sales.map((sale) => ({ label: saleLabel(t, sale), amount: sale.amount })),
  { label: t('accounting.figures.totalSales'), amount: totalSales, isSum: true },
  { label: t('accounting.accounts.tax'), amount: tax },
];
