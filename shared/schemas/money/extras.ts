import { z } from 'zod';
import { limits } from '../../limits.ts';
import { whenAndWhere } from '../dispatch/field-work.ts';
import { amount, amountAsCents, blankable, id, instant, line, percent, wholeNumber } from '../fields.ts';
import { jobRecord } from '../work/jobs/job-record.ts';
import { bookedExtra, jobParams } from '../work/jobs/jobs.ts';

const uuid = z.uuid().toLowerCase();

export const extraInput = whenAndWhere.extend({
  ...bookedExtra.shape,
  uuid: blankable(uuid).describe("The sender's own name for this extra. Sent again, it adds nothing."),
  feeName: blankable(line).describe('Finds the fee when a restore has changed its number.'),
  toldAmount: blankable(amountAsCents).describe('What a driver told the customer. It stands if the fee lately had it.'),
  toldPercent: blankable(percent),
});
export type ExtraInput = z.infer<typeof extraInput>;

export const ownExtraChange = whenAndWhere.extend({ uuid, quantity: wholeNumber(0, limits.extraQuantity) });
export type OwnExtraChange = z.infer<typeof ownExtraChange>;

export const extraParams = jobParams.extend({ extraId: id });
export const extraCorrection = z.object({ quantity: wholeNumber(1, limits.extraQuantity) });

export const extraRecord = z.object({
  id: z.int(),
  feeId: z.int(),
  name: z.string(),
  /** For one. */
  amount: amount.nullable(),
  percent: z.number().nullable(),
  quantity: z.int(),
  isBooked: z.boolean(),
  addedAt: instant,
  addedByName: z.string().nullable(),
});
export type ExtraRecord = z.infer<typeof extraRecord>;

export const lateExtraRecord = extraRecord.omit({ isBooked: true }).extend({
  /** Null, with no price, when a restore has lost the fee. */
  feeId: z.int().nullable(),
  /** For a correction to an extra that was billed: how many were. `quantity` is 0 if it was taken back. */
  billedQuantity: z.int().nullable(),
  cause: z.enum(['billed', 'not-billable', 'deleted', 'lost', 'unknown-fee']),
  /** Null when a restore has lost the job. `jobSummary` is then what the phone knew of it. */
  job: jobRecord.nullable(),
  jobSummary: z.string().nullable(),
});
export type LateExtraRecord = z.infer<typeof lateExtraRecord>;

export const lateExtraChoices = z.object({
  jobId: blankable(id).describe('Left out, its own job.'),
  feeId: blankable(id).describe('Only for one whose fee was lost.'),
});
export type LateExtraChoices = z.infer<typeof lateExtraChoices>;
