import { z } from 'zod';
import { chargeKinds } from '#shared/values/charge-kinds.ts';
import { amount } from '../../fields.ts';

/** One line of a bill. An overage line that Hauldesk worked out also carries the figures behind its amount. */
export const chargeLine = z.object({
  kind: z.enum(chargeKinds),
  /** Negative for a discount. */
  amount,
  description: z.string().nullable().optional(),
  /** For each extra ton or day, or for one of a fee. */
  rate: amount.optional(),
  weightLbs: z.int().optional(),
  includedLbs: z.int().optional(),
  extraLbs: z.int().optional(),
  fromDate: z.string().optional(),
  /** The day of service, or the ready date if that was earlier. */
  untilDate: z.string().optional(),
  days: z.int().optional(),
  includedDays: z.int().optional(),
  /** Days past the included ones that are not charged here: a rent covered them, or a bill run charged them. */
  rentedDays: z.int().optional(),
  billedDays: z.int().optional(),
  extraDays: z.int().optional(),
  /** For a part of a rent's period: the days of the whole, which costs `rate`. */
  periodDays: z.int().optional(),
  /** A fee from the price book. One that a person added also has an `extraId`. */
  feeId: z.int().optional(),
  extraId: z.int().optional(),
  quantity: z.int().optional(),
  /** Tax that Hauldesk worked out. Typed tax has none. */
  taxId: z.int().optional(),
  /** A tax, or a fee by percent, and the amount that it was taken `of`. */
  percent: z.number().optional(),
  of: amount.optional(),
});
export type ChargeLine = z.infer<typeof chargeLine>;

export const chargesRecord = z.object({ lines: z.array(chargeLine), total: amount });
export type Charges = z.infer<typeof chargesRecord>;
