/** A price book entry, as a job keeps it from the day it was booked. Null included tons or days means unlimited. */
export type RentalTerms = {
  priceCents: number | null;
  includedLbs: number | null;
  centsPerExtraTon: number | null;
  includedDays: number | null;
  centsPerExtraDay: number | null;
  dryRunFeeCents: number | null;
};
