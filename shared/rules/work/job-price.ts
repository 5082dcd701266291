import type { JobType } from '../../values/job-kinds.ts';
import { bookPriceCents, priceBookEntryName, type RentalTerms } from '../records/rental-terms.ts';

type Work = { type: JobType; customerId?: number | null; dumpsterSize?: string | null };

/** Two jobs for which this is the same get the same price from the price book. */
export function pricedAs({ type, customerId = null, dumpsterSize }: Work) {
  return JSON.stringify([customerId, priceBookEntryName(type, dumpsterSize || null), type === 'pickup']);
}

type Priced = { type: JobType; priceCents: number | null; terms: RentalTerms | null; importId: number | null };

/** Whether a job's price is other than its terms gave it. Imported history was sold at prices of its own. */
export function isPriceTyped({ type, priceCents, terms, importId }: Priced) {
  if (priceCents === null && importId) return true;
  if (type === 'pickup' && priceCents === 0) return false;
  return priceCents !== (terms && bookPriceCents(type, terms));
}
