import type { MoneyMethod } from './book-kinds.ts';

export const cashMoveKinds = ['over-short', 'deposit', 'fee'] as const;

/** What the bank shows on separate lines. Checks go with `cash`. */
export const depositKinds = ['cash', 'credit-card', 'zelle', 'ach', 'other'] as const;
export type DepositKind = (typeof depositKinds)[number];

export const depositKindOf = (method: MoneyMethod): DepositKind => (method === 'check' ? 'cash' : method);

export type CountedCheck = { payer: string | null; reference: string | null; cents: number };

/** All cash is one line, with no payer. A refund is negative. */
export type DepositLine = CountedCheck & { method: MoneyMethod };
