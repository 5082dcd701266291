import { z } from 'zod';
import { chargeKinds } from '#shared/values/charge-kinds.ts';
import { amount } from '../../fields.ts';

/** One line of a bill. An overage line that Hauldesk worked out also carries the figures behind its amount. */
export const chargeLine = z.object({
  kind: z.enum(chargeKinds),
  /** Negative for a discount. */
  amount,
  description: z.string().nullable().optional(),
  /** For each extra ton or day. */
  rate: amount.optional(),
  weightLbs: z.int().optional(),
  includedLbs: z.int().optional(),
  extraLbs: z.int().optional(),
  fromDate: z.string().optional(),
  /** The day of service, or the ready date if that was earlier. */
  untilDate: z.string().optional(),
  days: z.int().optional(),
  includedDays: z.int().optional(),
  extraDays: z.int().optional(),
});
export type ChargeLine = z.infer<typeof chargeLine>;

export const chargesRecord = z.object({ lines: z.array(chargeLine), total: amount });
export type Charges = z.infer<typeof chargesRecord>;
