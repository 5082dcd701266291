import { z } from 'zod';
import { amount } from '../../fields.ts';

/** What a price includes, and the rates beyond that. Null included tons or days means unlimited. */
export const termsRecord = z.object({
  includedTons: z.number().nullable(),
  perExtraTon: amount.nullable(),
  includedDays: z.int().nullable(),
  perExtraDay: amount.nullable(),
  dryRunFee: amount.nullable(),
});
export type Terms = z.infer<typeof termsRecord>;

export const termNames = termsRecord.keyof().options;
