import { invalidField } from '#shared/errors.ts';
import { agingOf, standingOf } from '#shared/rules/money/aging.ts';
import { addDays } from '#shared/values/dates.ts';
import { totalCents } from '#shared/values/money.ts';
import { openEntries } from '#server/features/money/books/index.ts';
import type { Reading } from './aging.ts';
import { ledgerBetween } from './ledger.ts';

/** A customer's account over a period, in cents. Without `from`, the period starts on the first of `asOf`'s month. */
export function statementOf({ db }: Reading, customerId: number, period: { from?: string | null; asOf: string }) {
  const { asOf } = period;
  const from = period.from ?? `${asOf.slice(0, 8)}01`;
  if (from > asOf) throw invalidField('asOf', 'validation.endBeforeStart');

  const openingCents = totalCents(openEntries(db, { customerId, asOf: addDays(from, -1) }));
  const open = openEntries(db, { customerId, asOf });
  return {
    from,
    asOf,
    openingCents,
    entries: ledgerBetween(db, customerId, from, asOf, openingCents),
    closingCents: totalCents(open),
    /** Unpaid invoices and, negative, unused payments and credits. */
    open,
    aging: agingOf(open, asOf),
    standing: standingOf(open, asOf),
  };
}
export type Statement = ReturnType<typeof statementOf>;
