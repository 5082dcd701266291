import type { Extra } from '#shared/rules/records/fees.ts';
import type { JobStatus } from '#shared/values/job-kinds.ts';
import type { Dice } from './dice.ts';
import { boxlessTerms } from './made-up.ts';
import type { SeededPriceBook } from './price-book.ts';
import type { Order } from './rentals.ts';

/** A trade always throws away the same stuff, so a haul finds its box on the terms that it would be booked on. */
function materialOf({ materials }: SeededPriceBook, { customer, size }: Order) {
  if (!customer) return undefined;
  const fitting = materials.filter(({ sizes }) => !sizes || (size && sizes.includes(size.size)));
  return fitting.find(({ trades }) => !trades || trades.includes(customer.trade));
}

function extrasFound(dice: Dice, { feesByHand }: SeededPriceBook, { type }: Order, status: JobStatus): Extra[] {
  if (status !== 'completed' || (type !== 'pickup' && type !== 'exchange') || !dice.chance(0.08)) return [];
  const { id, name, cents, percent } = dice.pick(feesByHand);
  return [{ feeId: id, name, cents, percent, quantity: dice.between(1, 4) }];
}

/** What an order is charged by: its material's terms, its fees and extras, and its customer's account. */
export function saleOf(dice: Dice, book: SeededPriceBook, order: Order, status: JobStatus) {
  const { type, customer, site, size } = order;
  const [material, zone] = [materialOf(book, order), book.zones.get(site?.zip)];
  const boxTerms = size && (material?.termsBySize?.[size.size] ?? size.terms);
  const namesMaterial = type === 'drop-off' || type === 'exchange' || type === 'live-load';
  return {
    terms: type === 'live-load' || type === 'relocate' ? boxlessTerms[type] : boxTerms,
    boxTerms,
    materialName: material?.name,
    facts: zone && { materialId: namesMaterial ? material?.id : null, poNumber: site?.poNumber, fees: zone.fees },
    extras: extrasFound(dice, book, order, status),
    account: { paymentMethod: customer?.paymentMethod, taxes: zone?.taxes, isTaxExempt: customer?.isTaxExempt },
  };
}
export type Sale = ReturnType<typeof saleOf>;
