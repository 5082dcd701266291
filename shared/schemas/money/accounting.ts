import { z } from 'zod';
import { moneyMethods } from '../../values/book-kinds.ts';
import { isDay } from '../../values/dates.ts';
import { ledgerAccounts, receivableMovements, salesItems } from '../../values/ledger-accounts.ts';
import { nameKey } from '../../values/plain-words.ts';
import { amount, blankable, day, instant, requiredLine } from '../fields.ts';
import { cancelInput } from './books.ts';
import { listName } from './quickbooks.ts';
import { agingRecord } from './receivables.ts';

export const accountingUse = z.object({ isInUse: z.boolean(), seesDriverPay: z.boolean() });

export const isMonth = (text: string) => isDay(`${text}-01`);

/** As `2027-03`. */
export const monthParams = z.object({ month: z.string().refine(isMonth, 'accounting.problems.month') });

export const reopeningInput = cancelInput.pick({ reason: true });

export const journalSettings = z
  .object({
    accounts: z.record(z.enum(ledgerAccounts), listName),
    /** The one QuickBooks customer under which all receivables go. Without it, each goes under its own. */
    oneName: blankable(requiredLine.max(41)),
  })
  .superRefine(({ accounts }, context) => {
    for (const account of ledgerAccounts) {
      if (account === 'receivable' || nameKey(accounts[account]) !== nameKey(accounts.receivable)) continue;
      context.addIssue({
        code: 'custom',
        path: ['accounts', account],
        message: 'accounting.problems.sameAsReceivable',
      });
    }
  });
export type JournalSettings = z.infer<typeof journalSettings>;

export const journalSettingsRecord = z.object({
  accounts: z.record(z.enum(ledgerAccounts), z.string()),
  oneName: z.string().nullable(),
});
export type JournalSettingsRecord = z.infer<typeof journalSettingsRecord>;

/** In the order in which they are best done. */
export const closingSteps = ['finish', 'late', 'landfill', 'approve', 'invoice', 'cashUp', 'deposit', 'pay'] as const;

/** It is done when its count is 0. */
const closingStep = z.object({ id: z.enum(closingSteps), count: z.int(), amount: amount.nullable() });
export type ClosingStep = z.infer<typeof closingStep>;

const closing = z.object({
  id: z.int(),
  kind: z.enum(['closed', 'reopened']),
  at: instant,
  by: z.string().nullable(),
  reason: z.string().nullable(),
  /** The steps that were not done when it was closed. */
  leftOpen: z.array(closingStep),
});

export const monthFigures = z.object({
  receivables: z.object({
    /** The aging's total on the day before. */
    opening: amount,
    movements: z.array(z.object({ kind: z.enum(receivableMovements), count: z.int(), amount })),
    closing: amount,
    /** The closing aging less `closing`. Anything but 0.00 is damage. */
    difference: amount,
  }),
  aging: agingRecord,
  /** A fee is listed by its name. */
  sales: z.array(z.object({ item: z.enum(salesItems), name: z.string().nullable(), amount })),
  totalSales: amount,
  tax: amount,
  /** Less those that were reversed in the month. */
  payments: z.array(z.object({ method: z.enum(moneyMethods), amount })),
});
export type MonthFigures = z.infer<typeof monthFigures>;

export const monthRecord = monthFigures.extend({
  month: z.string(),
  from: day,
  to: day,
  /** A month is `running` until its last day is over. */
  status: z.enum(['running', 'open', 'closed']),
  /** Only those that the company uses, and none once it is closed. */
  steps: z.array(closingStep),
  /** The latest first. A month that was locked in Settings has none. */
  history: z.array(closing),
});
export type MonthRecord = z.infer<typeof monthRecord>;
