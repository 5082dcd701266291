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

export const marginGroups = ['material', 'driver'] as const;
export type MarginGroup = (typeof marginGroups)[number];

/** The revenue that lies between the rows and the total. */
export const marginSteps = ['notHauled', 'deliveredEarlier', 'besideJobs'] as const;

const loadFigures = figures.pick({ weightLbs: true, revenue: true, dumpCost: true, margin: true }).extend({
  loads: z.int(),
});

/** A delivery's revenue is in the row of the haul that took its box away. */
export const marginReport = z.object({
  /** The largest margin first. */
  rows: z.array(loadFigures.extend(reportRow.pick({ key: true, name: true }).shape)),
  /** Boxes that were delivered in the period, and not hauled in it. */
  notHauled: amount,
  /** Negative: the rows have these boxes' deliveries, but the period does not. */
  deliveredEarlier: amount,
  /** Rent, other charges and credits. */
  besideJobs: amount,
  /** As in the period's summary. */
  total: loadFigures,
});
export type MarginReport = z.infer<typeof marginReport>;
