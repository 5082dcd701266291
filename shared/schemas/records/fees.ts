import { z } from 'zod';
import { amount, amountAsCents, blankable, flag, percent, requiredLine, zipList } from '../fields.ts';

const feeFields = z.object({
  name: requiredLine,
  amount: blankable(amountAsCents),
  percent: blankable(percent).describe("Of the job's price."),
  always: flag.optional().describe('Goes on every job with a price above 0.'),
  zips: zipList.describe('Goes on every job in these ZIP codes with a price above 0.'),
});

type Figures = { amount?: number | null; percent?: number | null };

function refuseFigures(context: z.RefinementCtx, message: 'fees.notBoth' | 'fees.amountOrPercent') {
  for (const field of ['amount', 'percent']) context.addIssue({ code: 'custom', path: [field], message });
}

function oneFigure(fee: Figures, context: z.RefinementCtx) {
  if (fee.amount != null && fee.percent != null) refuseFigures(context, 'fees.notBoth');
  if (fee.amount == null && fee.percent == null) refuseFigures(context, 'fees.amountOrPercent');
}

export const feeInput = feeFields.superRefine(oneFigure);
export type FeeInput = z.infer<typeof feeInput>;

/** An amount takes the place of a percent, and the other way round. */
export const feeChanges = feeFields.partial().superRefine((fee, context) => {
  if (fee.amount !== undefined || fee.percent !== undefined) oneFigure(fee, context);
});
export type FeeChanges = z.infer<typeof feeChanges>;

/** A fee with neither `always` nor `zips` is added by hand, as an extra. */
export const feeRecord = z.object({
  id: z.int(),
  name: z.string(),
  // One of the two is null. A driver gets neither.
  amount: amount.nullable().optional(),
  percent: z.number().nullable().optional(),
  always: z.boolean(),
  zips: z.array(z.string()).nullable(),
});
export type FeeRecord = z.infer<typeof feeRecord>;
