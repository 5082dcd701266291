import { percentOf } from '../../values/percent.ts';
import { blankTerms, termsOn, type DatedTerms, type RentalTerms } from './rental-terms.ts';

/** The terms that are money, by the names that the API gives them. */
export const raisableTerms = {
  price: 'priceCents',
  perExtraTon: 'centsPerExtraTon',
  perExtraDay: 'centsPerExtraDay',
  dryRunFee: 'dryRunFeeCents',
} as const;
export type RaisableTerm = keyof typeof raisableTerms;

export type Raise = { percent?: number | null; amount?: number | null; wholeDollars: boolean; terms: RaisableTerm[] };

function raisedCents(cents: number, { percent, amount, wholeDollars }: Raise) {
  const raised = cents + (amount ?? percentOf(cents, percent ?? 0));
  // Rounding must not turn a small raise into a cut.
  return wholeDollars ? Math.max(cents, Math.round(raised / 100) * 100) : raised;
}

/** What is free or blank stays so. */
export function raisedTerms(terms: RentalTerms, raise: Raise) {
  const raised = { ...terms };
  for (const name of raise.terms) {
    const cents = terms[raisableTerms[name]];
    if (cents) raised[raisableTerms[name]] = raisedCents(cents, raise);
  }
  return raised;
}

/** What a new price makes of the terms that some work was sold at. */
export type NewTerms = (sold: RentalTerms) => RentalTerms;

/** Booked work gets only the figures that went up. A raise starts no charge that the work did not have, and cuts none. */
export const carriedRaise =
  (before: RentalTerms, raised: RentalTerms): NewTerms =>
  (sold) => {
    const carried = { ...sold };
    for (const term of Object.values(raisableTerms)) {
      const cents = sold[term];
      if (cents && raised[term] !== before[term]) carried[term] = Math.max(cents, raised[term] ?? 0);
    }
    return carried;
  };

/** All that is still to be charged for a box on site. */
export function overageTerms({ includedLbs, centsPerExtraTon, includedDays, centsPerExtraDay }: RentalTerms) {
  return { includedLbs, centsPerExtraTon, includedDays, centsPerExtraDay };
}

const termNames = Object.keys(blankTerms).filter((name): name is keyof RentalTerms => name in blankTerms);

/** No terms are as good as blank ones. */
export const areSameTerms = (first: RentalTerms | null, second: RentalTerms | null) =>
  termNames.every((name) => (first ?? blankTerms)[name] === (second ?? blankTerms)[name]);

/** The `laterTerms` that have new terms on every day from one on. Undefined when no day's would change. */
export function changedFrom(dated: DatedTerms, from: string, newTerms: NewTerms) {
  const laterTerms = dated.laterTerms ?? [];
  const days = [from, ...laterTerms.map((later) => later.from).filter((day) => day > from)];
  const changed = days.map((day) => ({ from: day, terms: newTerms(termsOn(dated, day) ?? blankTerms) }));
  if (changed.every((later) => areSameTerms(termsOn(dated, later.from), later.terms))) return undefined;
  return [...laterTerms.filter((later) => later.from < from), ...changed];
}
