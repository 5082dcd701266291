// A job's terms as the API shows them.
import { termNames, type Terms } from '../../schemas/work/jobs/job-terms.ts';
import { toAmount } from '../../values/money.ts';
import { toTons } from '../../values/weight.ts';
import { blankTerms, type RentalTerms } from '../records/rental-terms.ts';

export const toTermsRecord = (terms: RentalTerms): Terms => ({
  includedTons: terms.includedLbs === null ? null : toTons(terms.includedLbs),
  perExtraTon: toAmount(terms.centsPerExtraTon),
  includedDays: terms.includedDays,
  perExtraDay: toAmount(terms.centsPerExtraDay),
  dryRunFee: toAmount(terms.dryRunFeeCents),
});

const storedAs = {
  includedTons: 'includedLbs',
  perExtraTon: 'centsPerExtraTon',
  includedDays: 'includedDays',
  perExtraDay: 'centsPerExtraDay',
  dryRunFee: 'dryRunFeeCents',
} as const;

/** Only the terms that a desk overrode. */
export function toTypedTerms(typed: Partial<RentalTerms>): Partial<Terms> {
  const all = toTermsRecord({ ...blankTerms, ...typed });
  return Object.fromEntries(termNames.filter((name) => storedAs[name] in typed).map((name) => [name, all[name]]));
}
