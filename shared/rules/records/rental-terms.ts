import type { JobType } from '../../values/job-kinds.ts';
import { plainWords } from '../../values/plain-words.ts';

/** A price book entry, as a job keeps it from the day it was booked. Null included tons or days means unlimited. */
export type RentalTerms = {
  priceCents: number | null;
  includedLbs: number | null;
  centsPerExtraTon: number | null;
  includedDays: number | null;
  centsPerExtraDay: number | null;
  dryRunFeeCents: number | null;
};

export const blankTerms: RentalTerms = {
  priceCents: null,
  includedLbs: null,
  centsPerExtraTon: null,
  includedDays: null,
  centsPerExtraDay: null,
  dryRunFeeCents: null,
};

/** These two have an entry of their own in the price book, whatever the size. */
export const pricedServices = ['live-load', 'relocate'] as const;

export const isPricedService = (name: string): name is (typeof pricedServices)[number] =>
  pricedServices.some((service) => service === name);

/** The name of the price book entry that a job is booked on. */
export function priceBookEntryName(type: JobType, size: string | null | undefined) {
  if (type === 'inspection') return null;
  return isPricedService(type) ? type : (size ?? null);
}

/** A pickup costs nothing more, because the delivery carried the rental. */
export const bookPriceCents = (type: JobType, terms: RentalTerms) => (type === 'pickup' ? 0 : terms.priceCents);

export const sizeKey = (size: string | null) => plainWords(size ?? '').join(' ');

/** Terms that take over from a day of service, because a new price was applied to a box on site or a series. */
export type LaterTerms = { from: string; terms: RentalTerms };

/** `laterTerms` is in order of its days. */
export type DatedTerms = { terms?: RentalTerms | null; laterTerms?: LaterTerms[] | null };

export const termsOn = ({ terms = null, laterTerms }: DatedTerms, day: string) =>
  laterTerms?.findLast(({ from }) => from <= day)?.terms ?? terms;
