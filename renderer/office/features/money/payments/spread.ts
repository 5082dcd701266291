// A form's share-out of money among a customer's invoices. The invoices are read once and do not follow live changes,
// so that what is saved is what the clerk saw, and a retry sends the same request.
import { useQuery } from '@tanstack/react-query';
import type { TFunction } from 'i18next';
import { spreadPayment } from '#shared/rules/money/spread-payment.ts';
import type { OpenEntryRecord } from '#shared/schemas/money/receivables.ts';
import { formatAmount, fromAmount, readCents, toAmount } from '#shared/values/money.ts';
import { ApiError } from '#common/api-error.ts';
import { api } from '#common/api.ts';
import { centsOf } from './payment-words.ts';

export type Spread = {
  /** The customer's unpaid invoices and unused credit, the oldest first. */
  open: OpenEntryRecord[];
  /** By invoice. The others fill themselves in. */
  typed: Record<number, string>;
  namedId: number | null;
};

export const noSpread: Spread = { open: [], typed: {}, namedId: null };

export const readOpenEntries = (id: number) => api.get('/api/customers/:id/open-entries', { params: { id } });

/** For a form that starts from a customer: no live event reads it again. */
export function useStartingPoint(id: number) {
  return useQuery({
    queryKey: ['payment-form', id],
    queryFn: async () => {
      const [{ name }, open] = await Promise.all([
        api.get('/api/customers/:id', { params: { id } }),
        readOpenEntries(id),
      ]);
      return { customerId: id, name, open };
    },
    gcTime: 0,
  });
}
export type StartingPoint = NonNullable<ReturnType<typeof useStartingPoint>['data']>;

export const debtsIn = (open: OpenEntryRecord[]) =>
  open.filter(({ total }) => fromAmount(total) > 0).map((entry) => ({ ...entry, cents: fromAmount(entry.balance) }));

/** Prepayments are left for their jobs. */
export const creditsIn = (open: OpenEntryRecord[]) =>
  open
    .filter(({ total, isPrepayment }) => fromAmount(total) < 0 && !isPrepayment)
    .map((entry) => ({ ...entry, cents: -fromAmount(entry.balance) }));

/** Each invoice with the cents that it gets, and the text of its field. */
export function sharesOf(cents: number, { open, typed, namedId }: Spread) {
  const debts = debtsIn(open).map((debt) => {
    const text = typed[debt.id];
    return { ...debt, typedCents: text === undefined ? undefined : centsOf(text) };
  });
  const shares = spreadPayment(cents, debts, namedId);
  return debts.map((debt) => {
    const share = shares.get(debt.id) ?? 0;
    return { ...debt, share, text: typed[debt.id] ?? (share > 0 ? toAmount(share) : '') };
  });
}
export type Share = ReturnType<typeof sharesOf>[number];

export const sharedCents = (shares: Share[]) => shares.reduce((sum, { share }) => sum + share, 0);

export const toAllocations = (shares: Share[]) =>
  shares.filter(({ share }) => share > 0).map(({ id, share }) => ({ invoiceId: id, amount: toAmount(share) }));

export function shareProblem(t: TFunction, { text, share, cents, balance }: Share) {
  if (text.trim() && readCents(text).problem) return t('validation.amount');
  if (share <= cents) return undefined;
  return cents === 0
    ? t('payments.spread.settled')
    : t('books.problems.moreThanOwed', { amount: formatAmount(balance) });
}

/** For a form's `validate`. The table shows each of these itself. */
export function spreadProblem(t: TFunction, cents: number, spread: Spread) {
  const shares = sharesOf(cents, spread);
  const tooMuch = cents > 0 && sharedCents(shares) > cents ? t('books.problems.moreThanPaid') : undefined;
  return shares.map((share) => shareProblem(t, share)).find(Boolean) ?? tooMuch;
}

/** The table allows no wrong amount, so a refused one means that its invoice has changed. */
export const isOutdated = (error: Error) =>
  error instanceof ApiError && Object.keys(error.fields).some((field) => field.startsWith('allocations.'));

/** With today's balances. Every amount stays where it was, also on an invoice that is no longer open. */
export function refreshed(cents: number, spread: Spread, open: OpenEntryRecord[]): Spread {
  const used = sharesOf(cents, spread).filter(({ share }) => share > 0);
  const settled = spread.open
    .filter(({ id }) => used.some((share) => share.id === id) && !open.some((entry) => entry.id === id))
    .map((entry) => ({ ...entry, balance: toAmount(0) }));
  return {
    ...spread,
    open: [...settled, ...open].toSorted((one, other) => one.date.localeCompare(other.date) || one.id - other.id),
    typed: { ...spread.typed, ...Object.fromEntries(used.map(({ id, text }) => [id, text])) },
  };
}
