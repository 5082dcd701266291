/** What sales are told apart by. `other` is a line typed by hand, and `credit` a credit given by hand. */
export const salesItems = [
  'base',
  'rent',
  'extra-tons',
  'extra-days',
  'dry-run',
  'fee',
  'discount',
  'other',
  'credit',
] as const;
export type SalesItem = (typeof salesItems)[number];

export const otherAccounts = [
  'receivable',
  'tax',
  'undeposited',
  'bank',
  'card-fees',
  'over-short',
  'bad-debt',
  'rebates',
] as const;

/** The accounts that the journal posts to. Each item of sales has its own, and several may share a name. */
export const ledgerAccounts = [...otherAccounts, ...salesItems] as const;
export type LedgerAccount = (typeof ledgerAccounts)[number];

/** What moves receivables. The void of a credit note or refund counts under what it voids. */
export const receivableMovements = [
  'invoices',
  'credits',
  'voids',
  'write-offs',
  'rebates',
  'payments',
  'reversals',
  'refunds',
  'imported-invoices',
  'imported-credits',
] as const;
export type ReceivableMovement = (typeof receivableMovements)[number];
