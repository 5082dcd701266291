import { z } from 'zod';
import { agingBuckets } from '#shared/rules/money/aging.ts';
import { entryKinds } from '#shared/values/book-kinds.ts';
import { amount } from '../fields.ts';

/** By days past due. `credit` is positive, and `total` is the buckets less it. */
export const agingRecord = z.object({
  current: amount,
  days1to30: amount,
  days31to60: amount,
  days61to90: amount,
  over90: amount,
  credit: amount,
  total: amount,
});
export type AgingRecord = z.infer<typeof agingRecord>;

/** The columns of an aging, but for its total. */
export const agingColumns = [...agingBuckets, 'credit'] as const;
export type AgingColumn = (typeof agingColumns)[number];

/** An invoice that is not paid in full, or a payment or credit that is not used up. */
export const openEntryRecord = z.object({
  id: z.int(),
  kind: z.enum(entryKinds),
  number: z.string().nullable(),
  reference: z.string().nullable(),
  date: z.string(),
  dueDate: z.string(),
  /** Both are negative for a payment or credit. */
  total: amount,
  balance: amount,
  daysOverdue: z.int(),
  column: z.enum(agingColumns),
  /** It waits for a job, and pays no other invoice. */
  isPrepayment: z.boolean(),
});
export type OpenEntryRecord = z.infer<typeof openEntryRecord>;
