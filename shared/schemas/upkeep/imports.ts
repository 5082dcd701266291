import { z } from 'zod';
import { paymentMethods } from '../../values/job-kinds.ts';
import { blankable, choice, flag, id, instant, line, note, wholeNumber } from '../fields.ts';

export const importKinds = ['customers', 'jobs'] as const;
export type ImportKind = (typeof importKinds)[number];

export const importStatuses = ['running', 'finished', 'interrupted', 'undoing', 'undone'] as const;
export const dateOrders = ['month-first', 'day-first'] as const;
export type DateOrder = (typeof dateOrders)[number];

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
    'active',
    'hidden',
  ],
  jobs: [
    'date',
    'time',
    'customer',
    'phone',
    'service',
    'size',
    'pickupSize',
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
} as const;
export type ImportField<Kind extends ImportKind = ImportKind> = (typeof importFields)[Kind][number];

const importField = z.enum([...importFields.customers, ...importFields.jobs]);

/** The fields sent beside the file. Whatever is left out is guessed. */
export const importOptions = z.object({
  sheet: blankable(line),
  /** 0 when the file has no headings. */
  headingRow: blankable(wholeNumber(0, 1000)),
  /** The field of each column in turn, blank for one to leave out: `name,,phone`. */
  columns: blankable(
    note
      .transform((list) => list.split(',').map((field) => field.trim() || null))
      .pipe(z.array(importField.nullable())),
  ),
  dateOrder: blankable(z.enum(dateOrders)),
  /** Counts every finished job as billed, unless its row says that it is not. */
  markBilled: blankable(flag),
  /** For the jobs whose row has no payment method and no invoice number. Cash, if left out. */
  paymentMethod: blankable(choice(paymentMethods)),
});
export type ImportOptions = z.infer<typeof importOptions>;

export const importQuery = z.object({ preview: flag.default(false) });

export const fileLayout = z.object({
  sheets: z.array(z.string()),
  sheet: z.string(),
  headingRow: z.int(),
  rowCount: z.int(),
  columns: z.array(z.object({ heading: z.string(), example: z.string(), field: importField.nullable() })),
});
export type FileLayout = z.infer<typeof fileLayout>;

/** `row` counts as a spreadsheet does. */
const rowMessage = z.object({ row: z.int(), message: z.string() });
export type RowMessage = z.infer<typeof rowMessage>;

const rowOutcome = z.enum(['created', 'site-added', 'skipped']);
export type RowOutcome = z.infer<typeof rowOutcome>;

export const importResult = z.object({
  /** Null in a preview. */
  importId: z.int().nullable(),
  /** Customers or jobs, whichever the file holds. */
  created: z.int(),
  /** Rows that add nothing. */
  skipped: z.int(),
  /** Rows that cannot be imported. */
  problems: z.array(rowMessage),
  customersCreated: z.int(),
  sitesCreated: z.int(),
  /** The first thousand remarks on rows that are not problems. */
  warnings: z.array(rowMessage),
  /** The first rows of each outcome, as they were understood. */
  examples: z.array(z.object({ row: z.int(), outcome: rowOutcome, title: z.string(), details: z.string() })),
});
export type ImportResult = z.infer<typeof importResult>;

export const importRecord = z.object({
  id: z.int(),
  kind: z.enum(importKinds),
  status: z.enum(importStatuses),
  fileName: z.string(),
  rowCount: z.int(),
  rowsDone: z.int(),
  created: z.int(),
  skipped: z.int(),
  userName: z.string().nullable(),
  startedAt: instant,
});
export type ImportRecord = z.infer<typeof importRecord>;

export const impliedBox = z.object({
  boxId: id,
  customer: z.string(),
  address: z.string(),
  size: z.string().nullable(),
  sinceDay: z.string(),
});
export type ImpliedBox = z.infer<typeof impliedBox>;
