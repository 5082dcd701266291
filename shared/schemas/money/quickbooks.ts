import { z } from 'zod';
import { chargeKinds } from '../../values/charge-kinds.ts';
import { amount, choice, flag, instant, requiredLine, wholeNumber } from '../fields.ts';
import { historyFilters, jobIds } from './billing/billing.ts';

export const quickBooksFormats = ['online', 'desktop'] as const;

// QuickBooks Desktop takes 31 characters for each level of a name like `Rentals:Roll-off`.
export const listName = requiredLine.refine(
  (name) => name.split(':').every((level) => level.length <= 31),
  'quickbooks.settings.nameTooLong',
);

export const quickBooksSettings = z.object({
  terms: listName,
  dueDays: wholeNumber(0, 365),
  receivableAccount: listName,
  incomeAccount: listName,
  taxAccount: listName,
  /** The vendor that sales tax is paid to. Left out of a change, it stays as it is. */
  taxAgency: requiredLine.max(41).optional(),
  /** The product or service that each kind of line is booked as. */
  items: z.record(z.enum(chargeKinds), listName),
});
export type QuickBooksSettings = z.infer<typeof quickBooksSettings>;

export const exportInput = z
  .object({
    format: choice(quickBooksFormats),
    jobIds: jobIds.optional(),
    /** In place of `jobIds`: the invoices in the history that match and have not been exported. */
    filters: historyFilters.optional(),
    /** Export invoices that were exported before, too. Without it, `filters` leaves them out and `jobIds` is refused. */
    again: flag.default(false),
  })
  .refine((input) => input.jobIds ?? input.filters, { path: ['jobIds'], message: 'validation.required' });
export type ExportInput = z.infer<typeof exportInput>;

const holdReason = z.enum([
  'not-invoiced',
  'no-customer',
  'several-customers',
  'reopened',
  'no-lines',
  'number-refused',
  'discount',
  'tax',
  'too-many-lines',
]);
export type HoldReason = z.infer<typeof holdReason>;

export const exportPreview = z.object({
  invoices: z.int(),
  jobs: z.int(),
  total: amount,
  files: z.int(),
  /** The filters match more jobs than one export takes. */
  hasMore: z.boolean(),
  /** Invoice numbers. */
  exportedBefore: z.array(z.string()),
  /** Those of them that are no longer what QuickBooks was sent. */
  changedSinceExport: z.array(z.string()),
  /** Invoice numbers, or job numbers like `#12` for jobs that are on no invoice. */
  heldBack: z.array(z.object({ reason: holdReason, names: z.array(z.string()) })),
});
export type ExportPreview = z.infer<typeof exportPreview>;

export const pastExport = z.object({
  id: z.int(),
  createdAt: instant,
  by: z.string().nullable(),
  format: z.enum(quickBooksFormats),
  invoiceNumbers: z.array(z.string()),
  total: amount,
});
export type PastExport = z.infer<typeof pastExport>;
