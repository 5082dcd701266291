import { z } from 'zod';
import { chargeKinds } from '#shared/values/charge-kinds.ts';
import { amount, day } from '../../fields.ts';
import { chargeLine, chargesRecord } from './charges.ts';

/** Why a bill may be too low, or wrong. None of these keeps a job from being reconciled. */
export const billWarning = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('no-box') }),
  z.object({
    kind: z.literal('no-terms'),
    /** The price book's entry, and the overage that its terms would add. */
    offer: z.object({ size: z.string(), lines: z.array(chargeLine) }).nullable(),
  }),
  z.object({ kind: z.literal('spared-days'), readyDate: z.string(), days: z.int(), amount }),
  z.object({ kind: z.literal('outdated-lines'), kinds: z.array(z.enum(chargeKinds)) }),
  z.object({ kind: z.literal('no-po') }),
  z.object({ kind: z.literal('no-zip') }),
  z.object({ kind: z.literal('repeated-ticket'), jobIds: z.array(z.int()) }),
]);
export type BillWarning = z.infer<typeof billWarning>;

const lines = z.array(chargeLine);

/** The parts that a waiting job's charges are made of. */
export const billDraft = z.object({
  /** From the job's price, terms, fees and tax alone. */
  workedOut: chargesRecord,
  /** What a clerk had changed and added, and what the old bill's lines had been worked out as. */
  reopened: z.object({ changed: lines, added: lines, workedOut: lines }).nullable(),
  warnings: z.array(billWarning),
  /** Left out unless the customer is exempt from tax. */
  exemption: z.object({ reason: z.string().nullable() }).optional(),
  /** Changes whenever the charges or the tax rates behind them do. */
  stamp: z.string(),
});
export type BillDraft = z.infer<typeof billDraft>;

/** Null charges every day until the day of service. */
export const readyDateInput = z.object({ readyDate: day.nullable() });

export const zipInput = z.object({
  zip: z
    .string()
    .trim()
    .regex(/^\d{5}(-\d{4})?$/, 'billing.problems.notAZip'),
});
