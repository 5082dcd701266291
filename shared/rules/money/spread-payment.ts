// How the screens propose to share a payment among invoices, and when they ask before taking it.
import { totalCents } from '../../values/money.ts';

/** `typedCents` is what a person has put against it. */
export type Debt = { id: number; cents: number; typedCents?: number };

/**
 * What each debt gets, given the oldest first. Typed amounts stand. The rest goes first to the debt that was named, or
 * else to the one that it matches, and then to the oldest.
 */
export function spreadPayment(cents: number, debts: Debt[], namedId?: number | null) {
  const shares = new Map(debts.map(({ id, typedCents = 0 }) => [id, typedCents]));
  let left = cents - debts.reduce((sum, { typedCents = 0 }) => sum + typedCents, 0);

  const free = debts.filter(({ typedCents }) => typedCents === undefined);
  const first = free.find(({ id }) => id === namedId) ?? free.find((debt) => debt.cents === cents && left === cents);
  for (const debt of first ? [first, ...free.filter((other) => other !== first)] : free) {
    const share = Math.max(0, Math.min(left, debt.cents));
    shares.set(debt.id, share);
    left -= share;
  }
  return shares;
}

const SMALL_CENTS = 100_00;
const FAR_OVER_CENTS = 1000_00;

/** More likely a slipped decimal point than a real payment: over twice what is owed, or $1,000.00 beyond it. */
export function isUnusuallyLarge(cents: number, debts: Pick<Debt, 'cents'>[]) {
  const owed = totalCents(debts);
  return cents - owed > Math.min(Math.max(owed, SMALL_CENTS), FAR_OVER_CENTS);
}
