// A bill's lines where they leave the rules: as the API sends them, and in words.
import type { TFunction } from 'i18next';
import type { ChargeLine, Charges } from '../../schemas/money/billing/charges.ts';
import { usDate } from '../../values/dates.ts';
import { formatCents, fromAmount, toAmount } from '../../values/money.ts';
import { toTons } from '../../values/weight.ts';
import { totalCents, type BillLine } from './draft-bill.ts';

export function toChargeLine({ kind, cents, rateCents, ...details }: BillLine): ChargeLine {
  return { kind, amount: toAmount(cents), ...(rateCents !== undefined && { rate: toAmount(rateCents) }), ...details };
}

export function fromChargeLine({ amount, rate, ...details }: ChargeLine): BillLine {
  return { ...details, cents: fromAmount(amount), ...(rate !== undefined && { rateCents: fromAmount(rate) }) };
}

export const toCharges = (lines: BillLine[]): Charges => ({
  lines: lines.map(toChargeLine),
  total: toAmount(totalCents(lines)),
});

/** A line's name on a screen, receipt or invoice: what the clerk called it, or else its kind. */
export const chargeLabel = (t: TFunction, line: Pick<BillLine, 'kind' | 'description'>) =>
  line.description || t(`billing.chargeKinds.${line.kind}`);

// Every pound is charged, so tons are shown unrounded: 10 lb is 0.005.
const exactTons = (pounds: number) =>
  toTons(pounds).toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 4 });

const monthAndDay = (day: string) => usDate(day).slice(0, 'MM/DD'.length);

/** How an overage was worked out. Undefined for a line that has no figures. */
export function chargeArithmetic(t: TFunction, line: BillLine) {
  if (line.rateCents === undefined) return undefined;
  const rate = formatCents(line.rateCents);
  if (line.kind === 'extra-tons') {
    const { weightLbs = 0, includedLbs = 0, extraLbs = 0 } = line;
    const tons = { weight: exactTons(weightLbs), included: exactTons(includedLbs), extra: exactTons(extraLbs) };
    return t('billing.arithmetic.tons', { ...tons, rate });
  }
  const { fromDate = '', untilDate = '', days = 0, includedDays = 0, extraDays = 0 } = line;
  const dates = { from: monthAndDay(fromDate), until: monthAndDay(untilDate) };
  return t('billing.arithmetic.days', { ...dates, days, included: includedDays, extra: extraDays, rate });
}
