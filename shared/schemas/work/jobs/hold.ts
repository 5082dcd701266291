import { z } from 'zod';
import { amount } from '../../fields.ts';

/** Why a customer is on hold. More than one reason may apply. */
export const holdRecord = z.object({
  customerId: z.int(),
  isByHand: z.boolean(),
  /** `used` is the balance before prepayments, plus `uninvoiced`: approved work that waits for its invoice. */
  overLimit: z.object({ limit: amount, used: amount, uninvoiced: amount }).nullable(),
  /** `days` are those of the oldest unpaid invoice. */
  overdue: z.object({ days: z.int(), amount }).nullable(),
  /** Null for a company that keeps no books. */
  balance: amount.nullable(),
});
export type Hold = z.infer<typeof holdRecord>;
