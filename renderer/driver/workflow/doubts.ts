// Figures that are possible but more likely a slip of a gloved finger. The phone asks, and never refuses.
import { t } from 'i18next';
import { translate, type Text } from '#shared/texts.ts';
import { formatCents } from '#shared/values/money.ts';
import { formatPounds, formatTons, POUNDS_PER_TON } from '#shared/values/weight.ts';

/** A road-legal roll-off load stays below this; the truck's gross weight, typed as the load's, does not. */
const HEAVY_LBS = 12 * POUNDS_PER_TON;
const LIGHT_LBS = 200;
/** For a job with no price to compare with. */
const LARGE_CENTS = 200_000;

export function weightDoubts(lbs: number): Text[] {
  if (lbs > HEAVY_LBS) return [{ key: 'driver.doubts.heavy', values: { tons: formatTons(lbs) } }];
  return lbs < LIGHT_LBS ? [{ key: 'driver.doubts.light', values: { pounds: formatPounds(lbs) } }] : [];
}

export function amountDoubts(cents: number | null, dueCents: number | null): Text[] {
  if (dueCents === null) {
    // Cash is the default method, so with no price a blank is the usual case, and asking would teach the driver to tap on.
    return cents !== null && cents > LARGE_CENTS
      ? [{ key: 'driver.doubts.large', values: { amount: formatCents(cents) } }]
      : [];
  }
  const due = formatCents(dueCents);
  if (cents === null) return dueCents === 0 ? [] : [{ key: 'driver.doubts.noAmount', values: { due } }];
  return cents === dueCents ? [] : [{ key: 'driver.doubts.otherAmount', values: { amount: formatCents(cents), due } }];
}

export const doubtsQuestion = (doubts: Text[]) => ({
  title: t('driver.doubts.title'),
  lines: doubts.map((doubt) => translate(t, doubt)),
  yes: t('driver.doubts.isRight'),
});
