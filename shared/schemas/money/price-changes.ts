import { z } from 'zod';
import { limits } from '../../limits.ts';
import { amountAsCents, blankable, day, flag, line, percent, requiredLine } from '../fields.ts';
import { priceEntry, priceExceptionRecord, priceRecord } from '../records/prices.ts';

export const raisableTermNames = ['price', 'perExtraTon', 'perExtraDay', 'dryRunFee'] as const;

/** The standard prices, customers' and sites' own, or both. */
export const whosePrices = ['standard', 'customers', 'all'] as const;

const raiseFields = z.object({
  percent: blankable(percent),
  amount: blankable(amountAsCents),
  terms: z.array(z.enum(raisableTermNames)).min(1, 'validation.required').default(['price']),
  wholeDollars: flag.default(false),
  whose: z.enum(whosePrices).default('standard'),
  /** Sizes and services. None means all. */
  sizes: z.array(requiredLine).max(limits.listRows).default([]),
  /** Only this material's own entries. */
  material: blankable(line),
  /** The first day of service of the booked work that gets the new prices. Left out, booked work keeps its terms. */
  from: blankable(day),
});

function byPercentOrAmount<Schema extends z.ZodType<z.infer<typeof raiseFields>>>(schema: Schema) {
  return schema.superRefine((raise, context) => {
    const [hasPercent, hasAmount] = [typeof raise.percent === 'number', typeof raise.amount === 'number'];
    const path = [hasAmount ? 'amount' : 'percent'];
    if (hasPercent === hasAmount) context.addIssue({ code: 'custom', path, message: 'priceChanges.percentOrAmount' });
    else if (!raise.percent && !raise.amount)
      context.addIssue({ code: 'custom', path, message: 'priceChanges.aboveZero' });
  });
}

export const raisePreviewInput = byPercentOrAmount(raiseFields);
export type RaiseInput = z.infer<typeof raisePreviewInput>;

/** `token` is the preview's. It stops holding once those prices change, so no raise is made twice. */
export const raiseInput = byPercentOrAmount(raiseFields.extend({ token: requiredLine }));

/** One entry of the price book, and the first day of service of the booked work that gets it. */
export const applyInput = priceEntry.extend({ from: day });
export type ApplyInput = z.infer<typeof applyInput>;

const terms = priceRecord.omit({ size: true, customerId: true, siteId: true, material: true });
export type ChangedTerms = z.infer<typeof terms>;

const reachedWork = z.object({
  kind: z.enum(['job', 'box', 'series']),
  /** For a box, its delivery's. Null for a series. */
  jobId: z.int().nullable(),
  customerName: z.string().nullable(),
  size: z.string(),
  before: terms,
  after: terms,
});
export type ReachedWork = z.infer<typeof reachedWork>;

/** The booked work that new prices change. */
export const reachRecord = z.object({
  jobs: z.int(),
  boxes: z.int(),
  series: z.int(),
  /** The open jobs that keep a typed price. */
  typedPrices: z.int(),
  /** The first of them, without the visits of a series. */
  work: z.array(reachedWork),
  /** The length of that list, were it whole. */
  workCount: z.int(),
});
export type Reach = z.infer<typeof reachRecord>;

export const raiseRecord = z.object({
  token: z.string(),
  count: z.int(),
  /** The first entries as they were, each with its new terms. */
  prices: z.array(priceExceptionRecord.extend({ raised: terms })),
  /** Null without `from`. */
  reach: reachRecord.nullable(),
});
export type RaiseRecord = z.infer<typeof raiseRecord>;
