import { z } from 'zod';
import { creditKinds, invoiceStatuses, itemKinds, settlements } from '#shared/values/book-kinds.ts';
import { chargeKinds } from '#shared/values/charge-kinds.ts';
import { jobTypes } from '#shared/values/job-kinds.ts';
import { limits } from '../../limits.ts';
import {
  amount,
  blankable,
  choice,
  day,
  flag,
  id,
  instant,
  line,
  requiredLine,
  servicePeriod,
  wholeNumber,
} from '../fields.ts';
import { jobParams } from '../work/jobs/jobs.ts';
import { chargeLine } from './billing/charges.ts';
import { entryRecord, positiveCents, reason } from './books.ts';

/** With neither `jobIds` nor `lines`, it takes everything of the customer's that waits. */
export const invoiceInput = z.object({
  customerId: id,
  date: blankable(day),
  dueDate: blankable(day),
  jobIds: z.array(jobParams.shape.id).max(limits.listRows).optional(),
  /** A site makes a line taxable. */
  lines: z
    .array(z.object({ description: requiredLine, amount: positiveCents, siteId: blankable(id) }))
    .max(limits.listRows)
    .optional(),
  /** For the typed lines. A job has its own. */
  poNumber: blankable(line),
});
export type InvoiceInput = z.infer<typeof invoiceInput>;

/** `amount` includes any tax that a credit on an invoice gives back. */
export const creditInput = z.object({
  customerId: id,
  kind: choice(creditKinds),
  amount: positiveCents,
  reason,
  date: blankable(day),
  invoiceId: blankable(id),
});
export type CreditInput = z.infer<typeof creditInput>;

export const invoiceFilters = z.object({
  customerId: blankable(id),
  jobId: blankable(id),
  billRunId: blankable(id),
  status: blankable(choice([...invoiceStatuses, 'overdue'])),
  /** An invoice's number, or a customer's name. */
  search: blankable(line),
  /** By the invoice's date. */
  ...servicePeriod,
  /** Leaves `lines` out. */
  brief: flag.default(false),
});
export type InvoiceFilters = z.infer<typeof invoiceFilters>;

/** A job, a period of rent or a typed line, with what its paper says of it. A credit note's amounts are negative. */
export const itemRecord = z.object({
  id: z.int(),
  kind: z.enum(itemKinds),
  jobId: z.int().nullable(),
  siteId: z.int().nullable(),
  day: z.string(),
  fromDay: z.string().nullable(),
  untilDay: z.string().nullable(),
  siteName: z.string().optional(),
  address: z.string().optional(),
  poNumber: z.string().optional(),
  jobType: z.enum(jobTypes).optional(),
  isDryRun: z.boolean().optional(),
  size: z.string().optional(),
  material: z.string().optional(),
  ticketNumber: z.string().optional(),
  weightLbs: z.int().optional(),
  /** Its tax too. */
  lines: z.array(chargeLine),
  total: amount,
  /** The credit note or void that took it back. */
  creditedById: z.int().nullable(),
});
export type Item = z.infer<typeof itemRecord>;

/** With `tax`, an invoice's lines add up to its total. They are named in the invoice's language. */
const invoiceLine = z.object({
  kind: z.enum([...chargeKinds, 'rent']),
  description: z.string(),
  amount,
  jobId: z.int().nullable(),
  siteId: z.int().nullable(),
});

export const listedInvoice = z.object({
  id: z.int(),
  number: z.string(),
  customerId: z.int(),
  customerName: z.string(),
  date: z.string(),
  dueDate: z.string(),
  status: z.enum(invoiceStatuses),
  /** With the status `paid`: what became of most of it. */
  settledAs: z.enum(settlements).nullable(),
  lines: z.array(invoiceLine).optional(),
  tax: amount,
  total: amount,
  balance: amount,
  isImported: z.boolean(),
});
export type ListedInvoice = z.infer<typeof listedInvoice>;

const paper = {
  items: z.array(itemRecord),
  /** As on the day of issue. An imported entry has none. */
  billTo: z.object({ name: z.string(), address: z.string().nullable(), language: z.string() }).nullable(),
};

export const invoiceRecord = listedInvoice.extend({
  ...entryRecord.pick({ trueDate: true, reference: true, cancellation: true, allocations: true }).shape,
  ...entryRecord.pick({ createdAt: true, createdByName: true }).shape,
  ...paper,
  lines: z.array(invoiceLine),
});
export type Invoice = z.infer<typeof invoiceRecord>;

export const creditNoteRecord = entryRecord.extend(paper);
export type CreditNote = z.infer<typeof creditNoteRecord>;

export const invoicePreview = listedInvoice.pick({ date: true, dueDate: true, tax: true, total: true, balance: true });

const invoiceNumber = wholeNumber(1, 999_999_999);

/** An invoice that was issued after the backup that has been restored. */
export const lostInvoice = z.object({
  number: z.int(),
  customerName: z.string(),
  date: z.string(),
  total: amount,
  isVoid: z.boolean(),
});
export type LostInvoice = z.infer<typeof lostInvoice>;

export const lostInvoicesRecord = z.object({
  pausedSince: instant.nullable(),
  nextNumber: z.int(),
  /** Whether any number is used, after which the next cannot be chosen. */
  hasBegun: z.boolean(),
  /** The highest number known to have been used, unless the books have caught up with it. */
  lastLostNumber: z.int().nullable(),
  /** False where the replaced data could not be read, so that more may be lost. */
  isComplete: z.boolean(),
  invoices: z.array(lostInvoice),
});
export type LostInvoices = z.infer<typeof lostInvoicesRecord>;

export const lostInvoiceInput = invoiceInput.extend({ number: invoiceNumber });

export const gapInput = z.object({ through: invoiceNumber, note: reason });

export const gapRecord = z.object({
  id: z.int(),
  first: z.int(),
  last: z.int(),
  cause: z.enum(['imported', 'restore']),
  note: z.string().nullable(),
  createdAt: instant,
  createdByName: z.string().nullable(),
});
