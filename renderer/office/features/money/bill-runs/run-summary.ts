import type { TFunction } from 'i18next';
import { formatCents } from '#shared/values/money.ts';
import { formatNumber } from '#office/lib/format.ts';

type Sums = { invoices: number; cents: number; credits: number; creditedCents: number };

/** "2 invoices for $800.00 and 1 credit note for $210.00" */
export function runSummary(t: TFunction, { invoices: count, cents, credits, creditedCents }: Sums): string {
  const invoices = t('billRuns.summary', { count, number: formatNumber(count), total: formatCents(cents) });
  if (credits === 0) return invoices;
  const notes = t('billRuns.credits', { count: credits, total: formatCents(creditedCents) });
  return count === 0 ? notes : t('billRuns.both', { invoices, notes });
}
