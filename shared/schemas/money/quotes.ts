import { z } from 'zod';
import { amount, blankable, id } from '../fields.ts';
import { holdRecord } from '../work/jobs/hold.ts';
import { termsRecord } from '../work/jobs/job-terms.ts';
import { jobChanges } from '../work/jobs/jobs.ts';
import { chargeLine, chargesRecord } from './billing/charges.ts';

/** A booking's fields, none of them required: it is a drop-off today unless told otherwise. */
export const quoteInput = jobChanges.extend({
  /** The job that the other fields are changes to. */
  jobId: blankable(id),
});
export type QuoteInput = z.infer<typeof quoteInput>;

/** `booked` is a price that a saved job keeps, and the price book no longer has. */
const priceSources = ['standard', 'material', 'customer', 'site', 'typed', 'booked'] as const;

const quoteProblems = ['no-price', 'no-zip', 'no-po', 'on-hold'] as const;

export const quoteRecord = chargesRecord.extend({
  jobPrice: amount.nullable(),
  priceSource: z.enum(priceSources).nullable(),
  /** What the price book asks for this work now. */
  bookPrice: amount.nullable(),
  /** As sent, or else that of the box on the site. */
  material: z.string().nullable(),
  poNumber: z.string().nullable(),
  /** What the price includes, and the rates beyond that. */
  included: termsRecord.nullable(),
  /** The box that the job hauls, with the terms that it is rented on. Its `extraDays` are not in the total. */
  haul: z
    .object({ sinceDay: z.string(), included: termsRecord.nullable(), extraDays: chargeLine.nullable() })
    .nullable(),
  /** What the job takes to a dump, where that is known. */
  hauledMaterial: z.object({ id: z.int(), name: z.string() }).optional(),
  /** Where the material that the job hauls usually goes. */
  suggestedDumpSiteId: z.int().nullable(),
  /** The fees by rule. Those that are waived are not among the lines. */
  ruleFees: z.array(chargeLine.extend({ isWaived: z.boolean() })),
  /** The customer's exemption takes a tax off this job. */
  isTaxExempt: z.boolean(),
  problems: z.array(z.enum(quoteProblems)),
  /** With the problem `on-hold`. */
  hold: holdRecord.optional(),
});
export type Quote = z.infer<typeof quoteRecord>;
