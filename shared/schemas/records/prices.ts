import { z } from 'zod';
import { amount, amountAsCents, blankable, id, requiredLine, tonsAsLbs, wholeNumber } from '../fields.ts';

const MAX_INCLUDED_DAYS = 3650;

export const sizeParams = z.object({ size: requiredLine });

export const customerPriceParams = sizeParams.extend({ id });

/** A field that is left out stays as it is. Blank included tons or days means unlimited. */
export const priceInput = z.object({
  price: blankable(amountAsCents),
  includedTons: blankable(tonsAsLbs),
  perExtraTon: blankable(amountAsCents),
  includedDays: blankable(wholeNumber(0, MAX_INCLUDED_DAYS)),
  perExtraDay: blankable(amountAsCents),
  dryRunFee: blankable(amountAsCents),
});
export type PriceInput = z.infer<typeof priceInput>;

/** Undefined for a term that was not sent. */
export const termsOfInput = (input: PriceInput) => ({
  priceCents: input.price,
  includedLbs: input.includedTons,
  centsPerExtraTon: input.perExtraTon,
  includedDays: input.includedDays,
  centsPerExtraDay: input.perExtraDay,
  dryRunFeeCents: input.dryRunFee,
});

export const priceRecord = z.object({
  /** A container size, `live-load` or `relocate`. */
  size: z.string(),
  customerId: z.int().nullable(),
  price: amount.nullable(),
  includedTons: z.number().nullable(),
  perExtraTon: amount.nullable(),
  includedDays: z.int().nullable(),
  perExtraDay: amount.nullable(),
  dryRunFee: amount.nullable(),
});
export type Price = z.infer<typeof priceRecord>;
