import type { TFunction } from 'i18next';
import type { Undeposited } from '#shared/schemas/money/deposits.ts';
import { fromAmount } from '#shared/values/money.ts';
import { methodWords } from '#office/features/money/payments/index.ts';

export type WaitingRow = {
  key: string;
  cashUpId?: number;
  entryId?: number;
  date: string;
  from: string;
  what: string;
  cents: number;
  /** The part of it that is cash, and how many checks or other payments make up the rest. */
  cashCents: number;
  papers: number;
};

/** Cash-ups and entries as one list, the oldest first. */
export function waitingRows(t: TFunction, { cashUps, entries }: Undeposited): WaitingRow[] {
  const counts = cashUps.map(({ id, date, driverName, cash, checks }) => ({
    key: `cash-up-${id}`,
    cashUpId: id,
    date,
    from: driverName,
    what: t('cashUps.numbered', { id }),
    cents: checks.reduce((sum, { amount }) => sum + fromAmount(amount), fromAmount(cash)),
    cashCents: fromAmount(cash),
    papers: checks.length,
  }));
  const payments = entries.map((entry) => {
    const cents = fromAmount(entry.amount);
    const isCash = entry.method === 'cash';
    return {
      key: `entry-${entry.id}`,
      entryId: entry.id,
      date: entry.date,
      from: entry.payer ?? '',
      what: [cents < 0 && t('books.kinds.refund'), methodWords(t, entry)].filter(Boolean).join(' · '),
      cents,
      cashCents: isCash ? cents : 0,
      papers: isCash ? 0 : 1,
    };
  });
  return [...counts, ...payments].toSorted((first, second) => first.date.localeCompare(second.date));
}
