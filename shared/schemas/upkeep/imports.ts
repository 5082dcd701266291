import { z } from 'zod';
import { entryKinds } from '../../values/book-kinds.ts';
import { paymentMethods } from '../../values/job-kinds.ts';
import { amount, blankable, choice, flag, id, instant, line, note, wholeNumber } from '../fields.ts';

export const importKinds = ['customers', 'jobs', 'invoices', 'boxes'] as const;
export type ImportKind = (typeof importKinds)[number];

export const importStatuses = ['running', 'finished', 'interrupted', 'undoing', 'undone'] as const;
export const dateOrders = ['month-first', 'day-first'] as const;
export type DateOrder = (typeof dateOrders)[number];

export const textEncodings = ['utf-8', 'windows-1252', 'macroman', 'utf-16-le', 'utf-16-be'] as const;
export type TextEncoding = (typeof textEncodings)[number];

/** What a column of a file can hold. */
export const importFields = {
  customers: [
    'name',
    'company',
    'firstName',
    'lastName',
    'phone',
    'email',
    'billingAddress',
    'city',
    'state',
    'zip',
    'siteAddress',
    'siteCity',
    'siteState',
    'siteZip',
    'siteName',
    'siteContact',
    'sitePhone',
    'siteNotes',
    'defaultSite',
    'sitePo',
    'siteTaxes',
    'terms',
    'usualPayment',
    'poRequired',
    'onHold',
    'taxExempt',
    'exemptReason',
    'billingEmails',
    'language',
    'alert',
    'customerNotes',
    'billingCycle',
    'invoiceBy',
    'creditLimit',
    'contactName',
    'contactRole',
    'contactPhone',
    'contactEmail',
    'contacts',
    'active',
    'hidden',
  ],
  jobs: [
    'date',
    'time',
    'timeWindow',
    'pickupDate',
    'customer',
    'phone',
    'service',
    'size',
    'pickupSize',
    'material',
    'loadMaterial',
    'po',
    'address',
    'city',
    'state',
    'zip',
    'dropOffAddress',
    'status',
    'dryRunReason',
    'finished',
    'driver',
    'price',
    'fees',
    'payment',
    'collected',
    'tons',
    'pounds',
    'scaleTicket',
    'dumpSite',
    'dumpCost',
    'billed',
    'billingMethod',
    'invoice',
    'billingReference',
    'billedAmount',
    'tax',
    'notes',
    'driverNotes',
    'officeNotes',
    'completionNotes',
    'photos',
  ],
  invoices: [
    'customer',
    'phone',
    'entryType',
    'invoice',
    'date',
    'dueDate',
    'terms',
    'po',
    'openBalance',
    'amount',
    'paid',
    'notes',
  ],
  boxes: ['boxNumber', 'size', 'status', 'customer', 'phone', 'address', 'city', 'state', 'zip', 'notes'],
} as const;
export type ImportField<Kind extends ImportKind = ImportKind> = (typeof importFields)[Kind][number];

const importField = z.enum([
  ...importFields.customers,
  ...importFields.jobs,
  ...importFields.invoices,
  ...importFields.boxes,
]);

/** How rows of jobs are read. A problem file remembers those of its original, for any that are left out. */
export const jobSettings = z.object({
  dateOrder: blankable(z.enum(dateOrders)),
  /** Counts every finished job as billed, unless its row says that it is not. */
  markBilled: blankable(flag),
  /** For the jobs whose row has no payment method and no invoice number. Cash, if left out. */
  paymentMethod: blankable(choice(paymentMethods)),
});
export type JobSettings = z.infer<typeof jobSettings>;

/** The fields sent beside the file. Whatever is left out is guessed. */
export const importOptions = z.object({
  /** Of a CSV or other text file. */
  encoding: blankable(choice(textEncodings)),
  sheet: blankable(line),
  /** Also imports each other sheet that has the same headings and is not hidden. */
  allSheets: blankable(flag),
  /** 0 when the file has no headings. */
  headingRow: blankable(wholeNumber(0, 1000)),
  /** The field of each column in turn, blank for one to leave out: `name,,phone`. */
  columns: blankable(
    note
      .transform((list) => list.split(',').map((field) => field.trim() || null))
      .pipe(z.array(importField.nullable())),
  ),
  ...jobSettings.shape,
});
export type ImportOptions = z.infer<typeof importOptions>;

export const importQuery = z.object({ preview: flag.default(false) });

export const fileLayout = z.object({
  sheets: z.array(z.string()),
  sheet: z.string(),
  /** Those that `allSheets` imports, this one included. */
  matchingSheets: z.array(z.string()),
  /** Null for a workbook. */
  encoding: z.enum(textEncodings).nullable(),
  /** A cell that would look wrong in another encoding, if the file has one. */
  encodingExample: z.string().nullable(),
  /** What a problem file remembers of its original. */
  remembered: z.object({
    dateOrder: z.enum(dateOrders).nullish(),
    markBilled: z.boolean().nullish(),
    paymentMethod: z.enum(paymentMethods).nullish(),
  }),
  headingRow: z.int(),
  rowCount: z.int(),
  columns: z.array(z.object({ heading: z.string(), example: z.string(), field: importField.nullable() })),
});
export type FileLayout = z.infer<typeof fileLayout>;

/** `row` counts as a spreadsheet does, and is 0 for a whole sheet. `sheet` is given when several are imported. */
const rowPlace = z.object({ row: z.int(), sheet: z.string().optional() });
const rowMessage = rowPlace.extend({ message: z.string() });
export type RowMessage = z.infer<typeof rowMessage>;

const rowOutcome = z.enum(['created', 'site-added', 'skipped']);

export const importResult = z.object({
  /** Null in a preview. */
  importId: z.int().nullable(),
  /** Customers, jobs, boxes, or invoices and credits, whichever the file holds. */
  created: z.int(),
  /** Rows that add nothing. A rental's drop-off and pickup count apart. */
  skipped: z.int(),
  /** Why: the first thousand of each reason. */
  skips: z.array(rowMessage),
  /** Rows that cannot be imported. */
  problems: z.array(rowMessage),
  customersCreated: z.int(),
  sitesCreated: z.int(),
  /** Of open invoices less credits. `read` also counts those imported before, and `stated` is the file's own total. */
  totals: z.object({ added: amount, read: amount, stated: amount.nullable() }).optional(),
  /** Remarks on rows that are not problems: the first thousand of each kind. */
  warnings: z.array(rowMessage),
  warningCount: z.int(),
  /** The first rows of each outcome, as they were understood. */
  examples: z.array(rowPlace.extend({ outcome: rowOutcome, title: z.string(), details: z.string() })),
});
export type ImportResult = z.infer<typeof importResult>;

export const importRecord = z.object({
  id: z.int(),
  kind: z.enum(importKinds),
  status: z.enum(importStatuses),
  /** A failure stopped it, and it is still to be removed. */
  isStalled: z.boolean(),
  fileName: z.string(),
  rowCount: z.int(),
  rowsDone: z.int(),
  created: z.int(),
  skipped: z.int(),
  /** The rows in its problem file. 0 if none is kept. */
  problemCount: z.int(),
  /** The invoices and credits that stayed when it was removed, because they had been used or locked. */
  keptCount: z.int(),
  userName: z.string().nullable(),
  startedAt: instant,
});
export type ImportRecord = z.infer<typeof importRecord>;

export const undoneImport = importRecord.extend({
  /** The first of those that `keptCount` counts. */
  kept: z.array(z.object({ id, kind: z.enum(entryKinds), number: z.string().nullable() })),
});

export const impliedBox = z.object({
  boxId: id,
  customer: z.string(),
  address: z.string(),
  size: z.string().nullable(),
  sinceDay: z.string(),
});
export type ImpliedBox = z.infer<typeof impliedBox>;
