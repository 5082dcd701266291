// A bill's lines where they leave the rules: as the API sends them, and in words.
import type { TFunction } from 'i18next';
import type { ChargeLine, Charges } from '../../schemas/money/billing/charges.ts';
import { usDate } from '../../values/dates.ts';
import { formatCents, fromAmount, toAmount } from '../../values/money.ts';
import { formatPercent } from '../../values/percent.ts';
import { toTons } from '../../values/weight.ts';
import { totalCents, type BillLine } from './draft-bill.ts';

export function toChargeLine({ kind, cents, rateCents, ofCents, ...details }: BillLine): ChargeLine {
  const line: ChargeLine = { kind, amount: toAmount(cents) };
  if (rateCents !== undefined) line.rate = toAmount(rateCents);
  if (ofCents !== undefined) line.of = toAmount(ofCents);
  return Object.assign(line, details);
}

export function fromChargeLine({ amount, rate, of, ...details }: ChargeLine): BillLine {
  const rateCents = rate !== undefined && { rateCents: fromAmount(rate) };
  return { ...details, cents: fromAmount(amount), ...rateCents, ...(of !== undefined && { ofCents: fromAmount(of) }) };
}

export const toCharges = (lines: BillLine[]): Charges => ({
  lines: lines.map(toChargeLine),
  total: toAmount(totalCents(lines)),
});

/** A line's name on a screen, receipt or invoice: what the clerk called it, or else its kind. */
export function chargeLabel(t: TFunction, line: Pick<BillLine, 'kind' | 'description' | 'quantity'>) {
  const name = line.description || t(`billing.chargeKinds.${line.kind}`);
  return line.quantity && line.quantity > 1 ? `${name} × ${line.quantity}` : name;
}

export const exemptionText = (t: TFunction, { reason }: { reason: string | null }) =>
  reason ? t('billing.exemptBecause', { reason }) : t('billing.exempt');

// Every pound is charged, so tons are shown unrounded: 10 lb is 0.005.
const exactTons = (pounds: number) =>
  toTons(pounds).toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 4 });

const monthAndDay = (day: string) => usDate(day).slice(0, 'MM/DD'.length);

/** How a line was worked out. Undefined for a line that has no figures. */
export function chargeArithmetic(t: TFunction, line: BillLine) {
  if (line.percent !== undefined) {
    return t('billing.arithmetic.percent', {
      percent: formatPercent(line.percent),
      amount: formatCents(line.ofCents ?? 0),
    });
  }
  if (line.rateCents === undefined) return undefined;
  const rate = formatCents(line.rateCents);
  if (line.kind === 'fee') return line.quantity === 1 ? undefined : t('billing.arithmetic.each', { rate });
  if (line.kind === 'extra-tons') {
    const { weightLbs = 0, includedLbs = 0, extraLbs = 0 } = line;
    const tons = { weight: exactTons(weightLbs), included: exactTons(includedLbs), extra: exactTons(extraLbs) };
    return t('billing.arithmetic.tons', { ...tons, rate });
  }
  return daysArithmetic(t, line, rate);
}

function daysArithmetic(t: TFunction, line: BillLine, rate: string) {
  const { fromDate, untilDate = '', days = 0, includedDays = 0, extraDays = 0, rentedDays, billedDays } = line;
  if (line.periodDays) return t('rents.arithmetic.part', { days, periodDays: line.periodDays, rate });
  if (!fromDate) return t('rents.arithmetic.soFar', { count: extraDays, rate });

  const dates = { from: monthAndDay(fromDate), until: monthAndDay(untilDate) };
  const figures = { ...dates, days, included: includedDays, extra: extraDays, rate };
  const leftOff = [
    rentedDays && t('rents.arithmetic.rented', { days: rentedDays }),
    billedDays && t('rents.arithmetic.billed', { days: billedDays }),
  ].filter(Boolean);
  if (leftOff.length === 0) return t('billing.arithmetic.days', figures);
  return t('rents.arithmetic.rest', { ...figures, leftOff: leftOff.join(' - ') });
}
