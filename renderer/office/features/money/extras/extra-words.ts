import type { TFunction } from 'i18next';
import type { ExtraRecord } from '#shared/schemas/money/extras.ts';
import { feePrice } from '#office/features/records/fees/index.ts';

export const extraName = ({ name, quantity }: Pick<ExtraRecord, 'name' | 'quantity'>) => `${name} × ${quantity}`;

/** The price of one. What the extra comes to is on the bill. */
export function extraPrice(t: TFunction, extra: Pick<ExtraRecord, 'amount' | 'percent'>) {
  if (extra.amount === null && extra.percent === null) return undefined;
  return t(extra.amount ? 'extras.each' : 'extras.ofPrice', { price: feePrice(extra) });
}

/** What waits for the office: a new extra, or another quantity for one that was billed. */
export function lateName(t: TFunction, late: { name: string; quantity: number }, billedQuantity?: number | null) {
  if (!billedQuantity) return extraName(late);
  const values = { name: late.name, quantity: late.quantity, billed: billedQuantity };
  return t(late.quantity === 0 ? 'extras.late.takenBack' : 'extras.late.corrected', values);
}
