import { z } from 'zod';
import { amount, id } from '../fields.ts';
import { customerRecord, siteRecord } from '../records/customers.ts';
import { priceExceptionRecord } from '../records/prices.ts';

export const mergeInput = z.object({ duplicateId: id });

export const likenesses = ['name', 'phone', 'email', 'billingAddress'] as const;
export type Likeness = (typeof likenesses)[number];

/** `customer` is the older of the two. */
export const mergeCandidate = z.object({
  customer: customerRecord,
  duplicate: customerRecord,
  alike: z.array(z.enum(likenesses)),
});
export type MergeCandidate = z.infer<typeof mergeCandidate>;

/** `site` is the older of the two. */
export const siteMergeCandidate = z.object({ site: siteRecord, duplicate: siteRecord });

export const mergePreview = z.object({
  /** The sites that would become one. `site` stays. */
  sites: z.array(z.object({ site: siteRecord, duplicate: siteRecord })),
  /** The duplicate's prices that give way to other terms for the same thing. */
  droppedPrices: z.array(priceExceptionRecord),
  /** Those that the customer or site that stays would take over. */
  gainedPrices: z.array(priceExceptionRecord),
  /** How many jobs that are not billed yet would gain or lose a tax. */
  jobsWithOtherTax: z.int(),
  /** What moves of the books, if the duplicate is in them. `balance` is the duplicate's. */
  books: z
    .object({ invoices: z.int(), credits: z.int(), payments: z.int(), balance: amount, joinedBalance: amount })
    .optional(),
});
export type MergePreview = z.infer<typeof mergePreview>;
