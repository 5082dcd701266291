import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import type { Price, PriceException } from '#shared/schemas/records/prices.ts';

/** A place in the price book, whether or not it has a price yet. */
export type Entry = Pick<PriceException, 'size' | 'material' | 'customerId' | 'siteId' | 'siteAddress'>;

const scopes = ['siteId', 'customerId', 'material'] as const;

export function standardEntry(size: string, material: string | null = null): Entry {
  return { size, material, customerId: null, siteId: null, siteAddress: null };
}

export const isPriceOf = (entry: Entry, price: Price) =>
  sizeKey(price.size) === sizeKey(entry.size) && scopes.every((scope) => price[scope] === entry[scope]);

export const priceOf = (entry: Entry, prices: Price[]) => prices.find((price) => isPriceOf(entry, price));
