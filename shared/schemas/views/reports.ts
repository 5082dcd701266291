import { z } from 'zod';
import { amount } from '../fields.ts';

export const reportGroups = ['month', 'customer', 'size', 'material', 'dump-site', 'driver'] as const;
export type ReportGroup = (typeof reportGroups)[number];

const figures = z.object({
  /** Completed jobs. Dry runs are counted apart. */
  jobs: z.int(),
  dryRuns: z.int(),
  weightLbs: z.int(),
  /** What reconciled jobs were billed, less tax. */
  revenue: amount,
  dumpCost: amount,
  margin: amount,
});
export type ReportFigures = z.infer<typeof figures>;

export const reportSummary = figures.extend({
  /** Jobs of the period that still wait in reconciliation, and so have no revenue yet. */
  awaitingJobs: z.int(),
});
export type ReportSummary = z.infer<typeof reportSummary>;

export const reportRow = figures.extend({
  /** Unique within one report. */
  key: z.string(),
  /** A name, a size or a month (`2027-03`). Null for the jobs that have none. */
  name: z.string().nullable(),
});
export type ReportRow = z.infer<typeof reportRow>;
