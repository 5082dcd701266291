import { z } from 'zod';
import { amount } from '../fields.ts';

export const reportGroups = ['month', 'customer', 'size', 'material', 'dump-site', 'driver'] as const;
export type ReportGroup = (typeof reportGroups)[number];

/** The parts of revenue that come from no job's bill. */
export const bookFigures = ['rent', 'otherCharges', 'credits'] as const;

const figures = z.object({
  /** Completed jobs. Dry runs are counted apart. */
  jobs: z.int(),
  dryRuns: z.int(),
  weightLbs: z.int(),
  /** What reconciled jobs were billed, less tax. With invoicing, it includes the next three. */
  revenue: amount,
  /** With the extra days that were billed while a box was still on site. */
  rent: amount.optional(),
  otherCharges: amount.optional(),
  /** Negative. */
  credits: amount.optional(),
  dumpCost: amount,
  margin: amount,
});
export type ReportFigures = z.infer<typeof figures>;

/** Revenue, less the first three and plus the fourth, is `invoiced`. All are without tax. */
const invoicedDifference = z.object({
  /** Jobs that were billed before invoicing was on, in QuickBooks, or as scrap. */
  outsideBooks: amount,
  /** Approved, and on no invoice yet. */
  waiting: amount,
  /** The period's work on documents that are dated outside it. */
  inOtherPeriods: amount,
  /** Other days' work on the period's documents. */
  ofOtherDays: amount,
  /** Invoices less credit notes and voids, by their dates. */
  invoiced: amount,
});
export type InvoicedDifference = z.infer<typeof invoicedDifference>;

export const reportSummary = figures.extend({
  /** Jobs of the period that still wait in reconciliation, and so have no revenue yet. */
  awaitingJobs: z.int(),
  /** Only with invoicing. */
  difference: invoicedDifference.optional(),
});
export type ReportSummary = z.infer<typeof reportSummary>;

export const reportRow = figures.extend({
  /** Unique within one report. */
  key: z.string(),
  /** A name, a size or a month (`2027-03`). Null for the jobs that have none. */
  name: z.string().nullable(),
});
export type ReportRow = z.infer<typeof reportRow>;
