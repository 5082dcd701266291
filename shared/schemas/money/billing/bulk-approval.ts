import { z } from 'zod';
import { amount, blankable, flag, id, line } from '../../fields.ts';
import { queueFilters } from './billing.ts';

/** One approval takes no more. A longer queue takes several. */
export const MAX_BULK_JOBS = 5000;

export const bulkMethods = ['account', 'paid'] as const;

/** Why a job is not approved unseen, in the order in which they are listed. */
export const lookReasons = [
  'late-work',
  'late-extra',
  'reopened',
  'no-customer',
  'no-price',
  'no-dry-run-fee',
  'no-weight',
  'in-yard',
  'no-box',
  'no-terms',
  'spared-days',
  'outdated-lines',
  'repeated-ticket',
  'no-po',
  'no-zip',
  'needs-reference',
  'unpaid',
  'short',
  'overpaid',
  'no-photos',
] as const;
export type LookReason = (typeof lookReasons)[number];

export const bulkQuery = queueFilters.omit({ after: true }).extend({
  /** A missing photo then stops no job. */
  withoutPhotos: blankable(flag),
});
export type BulkQuery = z.infer<typeof bulkQuery>;

export const bulkPreview = z.object({
  /** What to send back. A stamp stands for the job's bill, method and money. */
  jobs: z.array(z.object({ id: z.int(), stamp: z.string() })),
  total: amount,
  methods: z.array(z.object({ method: z.enum(bulkMethods), jobs: z.int(), total: amount })),
  /** Ready too, but beyond what one approval takes. */
  leftOver: z.int(),
  needLook: z.int(),
  /** A job may have several. `jobIds` are the first few. */
  reasons: z.array(z.object({ reason: z.enum(lookReasons), jobs: z.int(), jobIds: z.array(z.int()) })),
  /** The jobs that lack only a photo, whether or not that stops them. */
  lackOnlyPhoto: z.int(),
});
export type BulkPreview = z.infer<typeof bulkPreview>;

export const bulkInput = z.object({
  jobs: z
    .array(z.object({ id, stamp: line }))
    .min(1)
    .max(MAX_BULK_JOBS),
});
export type BulkInput = z.infer<typeof bulkInput>;

export const bulkResult = z.object({
  approved: z.int(),
  total: amount,
  /** A job that is `taken` no longer waits. One that has `changed` still does. */
  skipped: z.array(z.object({ id: z.int(), cause: z.enum(['taken', 'changed']) })),
});
export type BulkResult = z.infer<typeof bulkResult>;
