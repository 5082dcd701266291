import { z } from 'zod';
import {
  amount,
  amountAsCents,
  blankable,
  flag,
  id,
  line,
  pageQuery,
  requiredLine,
  tonsAsLbs,
  wholeNumber,
} from '../fields.ts';

const MAX_INCLUDED_DAYS = 3650;

export const sizeParams = z.object({ size: requiredLine });

export const customerPriceParams = sizeParams.extend({ id });

/** With no material, the entry is for any. */
export const materialQuery = z.object({ material: blankable(line) });

/** With no site, the entry is for all of the customer's. */
export const customerPriceQuery = materialQuery.extend({ siteId: blankable(id) });

/** A place in the price book. With no customer, it is a standard price. */
export const priceEntry = customerPriceQuery.extend({ size: requiredLine, customerId: blankable(id) });

/** A list has one entry for each size, unless it is asked for `all`: those of every material and site. */
const listQuery = { ...pageQuery.shape, all: flag.default(false) };
export const priceListQuery = materialQuery.extend(listQuery);
export const customerPriceListQuery = customerPriceQuery.extend(listQuery);

export const priceExceptionsQuery = pageQuery.extend({ search: line.optional(), customerId: id.optional() });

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
  siteId: z.int().nullable(),
  /** Null for any. */
  material: z.string().nullable(),
  price: amount.nullable(),
  includedTons: z.number().nullable(),
  perExtraTon: amount.nullable(),
  includedDays: z.int().nullable(),
  perExtraDay: amount.nullable(),
  dryRunFee: amount.nullable(),
});
export type Price = z.infer<typeof priceRecord>;

/** A customer's or a site's price, with whose it is. */
export const priceExceptionRecord = priceRecord.extend({
  customerName: z.string().nullable(),
  siteAddress: z.string().nullable(),
});
export type PriceException = z.infer<typeof priceExceptionRecord>;
