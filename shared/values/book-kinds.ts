/** The kinds of credit note. */
export const creditKinds = ['credit', 'write-off', 'rebate'] as const;

/** A `reversal` cancels a payment, and a `void` anything else. */
export const entryKinds = ['invoice', ...creditKinds, 'payment', 'refund', 'void', 'reversal'] as const;
export type EntryKind = (typeof entryKinds)[number];

export const isCreditNote = (kind: EntryKind) => creditKinds.some((each) => each === kind);

/** Why Hauldesk made an entry by itself, or under which heading a person did. */
export const entryCauses = [
  'approved',
  'collected',
  'reopened',
  'corrected',
  'bounced',
  'billed-elsewhere',
  'invoice-corrected',
] as const;

/** What an invoice can be for. `other` is typed by hand. */
export const itemKinds = ['job', 'adjustment', 'rent', 'extra-days', 'other'] as const;
export type ItemKind = (typeof itemKinds)[number];

/** How money reached us, or left. */
export const moneyMethods = ['check', 'cash', 'credit-card', 'zelle', 'ach', 'other'] as const;
export type MoneyMethod = (typeof moneyMethods)[number];

export const invoiceStatuses = ['open', 'paid', 'void'] as const;

/** How an invoice came to the status `paid`. */
export const settlements = ['paid', 'credited', 'written-off'] as const;

export const rentPeriods = ['month', '28-days'] as const;
export const rentTimings = ['arrears', 'advance'] as const;

/** Later than any real day. As of it, every entry counts. */
export const END_OF_TIME = '9999-12-31';
