import type { MoneyMethod } from './book-kinds.ts';

export const cashMoveKinds = ['over-short', 'deposit', 'fee'] as const;

/** What the bank shows on separate lines. Checks go with `cash`. */
export const depositKinds = ['cash', 'credit-card', 'zelle', 'ach', 'other'] as const;
export type DepositKind = (typeof depositKinds)[number];

export const depositKindOf = (method: MoneyMethod): DepositKind => (method === 'check' ? 'cash' : method);

/** Cash comes out of the drawer and a card refund out of the day's batch. Other refunds are paid from the bank. */
export const refundedFromTakings = ['cash', 'credit-card'] as const;

export type CountedCheck = { payer: string | null; reference: string | null; cents: number };

/** All cash is one line, with no payer. A refund is negative. */
export type DepositLine = CountedCheck & { method: MoneyMethod };
