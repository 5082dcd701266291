import { z } from 'zod';
import { entryCauses, entryKinds, moneyMethods } from '#shared/values/book-kinds.ts';
import { amount, blankable, choice, day, id, instant, line, note } from '../fields.ts';
import { contactRecord } from '../records/customers.ts';
import { asOfQuery } from './books.ts';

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
export const agingColumns = ['current', 'days1to30', 'days31to60', 'days61to90', 'over90', 'credit'] as const;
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

export const agingSorts = ['amount', 'oldest', 'name'] as const;

export const agingFilters = asOfQuery.extend({
  customerId: blankable(id),
  /** A customer's name or phone, or the number of one of their open invoices. */
  search: blankable(line),
  /** Only what stands in this column. The sort by amount then goes by it. */
  column: blankable(z.enum(agingColumns)),
  sort: choice(agingSorts).default('amount'),
});
export type AgingFilters = z.infer<typeof agingFilters>;

const ofCustomer = { customerId: z.int(), customerName: z.string() };

export const customerAging = z.object({ ...ofCustomer, ...agingRecord.shape, daysOverdue: z.int() });
export type CustomerAging = z.infer<typeof customerAging>;

export const agedEntry = openEntryRecord.extend(ofCustomer);
export type AgedEntry = z.infer<typeof agedEntry>;

/** Each customer's credit lowers only what that customer has overdue. */
export const owedRecord = z.object({
  total: amount,
  overdue: amount,
  owingCustomers: z.int(),
  overdueCustomers: z.int(),
});

const entryName = { id: z.int(), kind: z.enum(entryKinds), number: z.string().nullable() };

export const ledgerRecord = z.object({
  ...entryName,
  date: z.string(),
  dueDate: z.string().nullable(),
  method: z.enum(moneyMethods).nullable(),
  reference: z.string().nullable(),
  cause: z.enum(entryCauses).nullable(),
  jobId: z.int().nullable(),
  /** What a void or reversal cancels, or the invoice that a credit note takes back a part of. */
  corrects: z.object({ ...entryName, reference: z.string().nullable() }).nullable(),
  /** What it added to the balance, and the balance that it left. */
  change: amount,
  balance: amount,
});
export type LedgerRecord = z.infer<typeof ledgerRecord>;

export const callNoteInput = z
  .object({ note: blankable(note), promisedDate: blankable(day) })
  .refine((call) => call.note ?? call.promisedDate, { path: ['note'], message: 'receivables.notes.sayOrPromise' });
export type CallNoteInput = z.infer<typeof callNoteInput>;

export const callNoteRecord = z.object({
  id: z.int(),
  customerId: z.int(),
  note: z.string().nullable(),
  promisedDate: z.string().nullable(),
  createdAt: instant,
  createdByName: z.string().nullable(),
});
export type CallNote = z.infer<typeof callNoteRecord>;

/** A customer who is overdue. */
export const callRecord = z.object({
  ...ofCustomer,
  phone: z.string().nullable(),
  contacts: z.array(contactRecord),
  balance: amount,
  overdue: amount,
  daysOverdue: z.int(),
  lastNote: callNoteRecord.nullable(),
  /** The latest promise, while it stands or is broken. */
  promise: z.object({ date: z.string(), isBroken: z.boolean() }).nullable(),
  /** Paid on account since that promise was made or, without one, since the last note. */
  paidSince: amount.nullable(),
});
export type CallRecord = z.infer<typeof callRecord>;
