import { z } from 'zod';
import { entryCauses, entryKinds, moneyMethods } from '#shared/values/book-kinds.ts';
import { amount, amountAsCents, blankable, day, id, instant, note } from '../fields.ts';

export const positiveCents = amountAsCents.refine((cents) => cents > 0, 'books.problems.aboveZero');
export const reason = note.min(1);

/** A void or a reversal. Without a date it is today's, or the entry's own if that is later. */
export const cancelInput = z.object({ reason, date: blankable(day) });
export type CancelInput = z.infer<typeof cancelInput>;

export const allocationsInput = z.array(z.object({ invoiceId: id, amount: positiveCents })).max(1000);
export type AllocationsInput = z.infer<typeof allocationsInput>;

/** Without a day, every entry counts, and what is overdue goes by today. */
export const asOfQuery = z.object({ asOf: blankable(day) });

/** Money put against an invoice, seen from either end: `entryId` and what follows it describe the other. */
export const allocationRecord = z.object({
  date: z.string(),
  amount,
  entryId: z.int(),
  kind: z.enum(entryKinds),
  number: z.string().nullable(),
  method: z.enum(moneyMethods).nullable(),
  reference: z.string().nullable(),
});
export type Allocation = z.infer<typeof allocationRecord>;

/** Any entry of the books. `amount` and `open` are never negative: `change` has the sign. */
export const entryRecord = z.object({
  id: z.int(),
  kind: z.enum(entryKinds),
  number: z.string().nullable(),
  customerId: z.int(),
  customerName: z.string(),
  date: z.string(),
  /** The day that it would have had, were that not locked. */
  trueDate: z.string().nullable(),
  dueDate: z.string().nullable(),
  amount,
  /** What it adds to the customer's balance. */
  change: amount,
  tax: amount,
  /** Unpaid, of an invoice. Unused, of a payment or credit. */
  open: amount,
  method: z.enum(moneyMethods).nullable(),
  reference: z.string().nullable(),
  reason: z.string().nullable(),
  cause: z.enum(entryCauses).nullable(),
  correctsId: z.int().nullable(),
  /** The job that a payment was taken for, and the one that it now waits for. */
  jobId: z.int().nullable(),
  waitsForJobId: z.int().nullable(),
  /** Its void or reversal. */
  cancellation: z
    .object({ id: z.int(), date: z.string(), reason: z.string().nullable(), cause: z.enum(entryCauses).nullable() })
    .nullable(),
  allocations: z.array(allocationRecord),
  isImported: z.boolean(),
  createdAt: instant,
  createdByName: z.string().nullable(),
});
export type Entry = z.infer<typeof entryRecord>;

export const balanceRecord = z.object({
  /** Negative is credit. */
  balance: amount,
  /** Past due, less the customer's credit. A prepayment does not lower it. */
  overdue: amount,
  daysOverdue: z.int(),
  /** Money that the next invoice will use, and money that waits for a job. */
  credit: amount,
  prepaid: amount,
});

/** What every desk needs to know of the books. */
export const booksStatus = z.object({
  isEnabled: z.boolean(),
  /** Also after invoicing was switched off, while the books hold anything. */
  isInUse: z.boolean(),
  lockedThrough: z.string().nullable(),
  termsDays: z.int(),
  /** After a restore, until an admin has accounted for the invoices that it lost. */
  isIssuingPaused: z.boolean(),
});
export type BooksStatus = z.infer<typeof booksStatus>;
