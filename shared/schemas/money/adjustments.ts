import { z } from 'zod';
import { entryKinds } from '#shared/values/book-kinds.ts';
import { amount, blankable, flag, id, line, tonsAsLbs } from '../fields.ts';
import { chargeLine } from './billing/charges.ts';

const sources = z.object({
  /** A weight that the clerk types, with its ticket if that is new too. */
  weight: blankable(tonsAsLbs),
  scaleTicketNumber: blankable(line),
  lateExtraId: blankable(id),
  /** Late work that holds a weight. */
  conflictId: blankable(id),
});
export type AdjustmentSource = z.infer<typeof sources>;

function requireOneSource({ weight, lateExtraId, conflictId }: AdjustmentSource, context: z.RefinementCtx) {
  const count = [weight, lateExtraId, conflictId].filter((each) => typeof each === 'number').length;
  const message = count === 0 ? 'validation.required' : 'adjustments.problems.oneSource';
  if (count !== 1) context.addIssue({ code: 'custom', path: ['weight'], message });
}

export const adjustmentSource = sources.superRefine(requireOneSource);

export const adjustmentInput = sources
  .extend({
    /** Invoices what the job then has waiting. Otherwise that is left for the customer's next invoice. */
    invoiceNow: flag.optional(),
    /** What the clerk was shown. It is refused if it now comes to another sum. */
    difference: amount.optional(),
  })
  .superRefine(requireOneSource);
export type AdjustmentInput = z.infer<typeof adjustmentInput>;

/** `waits` is a new item for the next invoice, and `amends` a change to what waited already. */
const adjustmentEffects = ['none', 'waits', 'amends', 'invoiced', 'credited'] as const;

export const adjustmentRecord = z.object({
  jobId: z.int(),
  /** The change to the job's bill, line by line and in all. */
  lines: z.array(chargeLine),
  difference: amount,
  /** The job's new billed amount. */
  total: amount,
  /** Lines that would have moved, had a clerk not typed them or left them off. */
  keptLines: z.array(chargeLine),
  effect: z.enum(adjustmentEffects),
  /** What the job has waiting for an invoice. */
  waiting: amount,
  /** The invoice or credit note that was issued. A preview has none. */
  entry: z.object({ id: z.int(), kind: z.enum(entryKinds), number: z.string().nullable() }).nullable(),
});
export type Adjustment = z.infer<typeof adjustmentRecord>;

/** A driver's weight for a job that is in the books. */
export const lateWeight = z.object({
  conflictId: z.int(),
  jobId: z.int(),
  customerName: z.string().nullable(),
  driverName: z.string().nullable(),
  weightLbs: z.int(),
  scaleTicketNumber: z.string().nullable(),
  billedWeightLbs: z.int().nullable(),
  /** Null when the bill cannot take it. */
  difference: amount.nullable(),
  /** The scale ticket's photos that wait with it. */
  photoUrls: z.array(z.string()),
  /** Otherwise the weight came with a report of the whole job, which stays for dispatch to decide. */
  isTicketOnly: z.boolean(),
});
export type LateWeight = z.infer<typeof lateWeight>;
