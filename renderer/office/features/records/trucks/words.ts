import type { TFunction } from 'i18next';
import { stateOf } from '#shared/rules/records/truck-dues.ts';
import type { Due } from '#shared/schemas/records/trucks.ts';
import { usDate } from '#shared/values/dates.ts';
import { formatNumber } from '#office/lib/format.ts';

export const milesText = (miles: number, t: TFunction) => t('trucks.miles', { miles: formatNumber(miles) });

/** `03/15/2027 or 125,000 mi`. */
export function whenText({ dueDay, dueMiles }: Pick<Due, 'dueDay' | 'dueMiles'>, t: TFunction) {
  return either(dueDay && usDate(dueDay), dueMiles !== null && milesText(dueMiles, t), t);
}

/** `12 months or 10,000 mi`. */
export function repeatText({ everyMonths, everyMiles }: Due, t: TFunction) {
  const months = everyMonths !== null && t('trucks.due.months', { count: everyMonths });
  return either(months, everyMiles !== null && milesText(everyMiles, t), t);
}

const either = (first: string | false | null, second: string | false, t: TFunction) =>
  first && second ? t('trucks.due.either', { first, second }) : first || second || '';

/** `in 12 days` or `300 mi overdue`: whichever of the two gives it its state. */
export function leftText({ state, daysLeft, milesLeft, warnDays }: Due, t: TFunction) {
  if (daysLeft !== null && stateOf(daysLeft, warnDays) === state) {
    if (daysLeft === 0) return t('trucks.due.today');
    return t(daysLeft < 0 ? 'trucks.due.daysOver' : 'trucks.due.daysLeft', { count: Math.abs(daysLeft) });
  }
  if (milesLeft === null) return '';
  if (milesLeft === 0) return t('trucks.due.now');
  return t(milesLeft < 0 ? 'trucks.due.milesOver' : 'trucks.due.milesLeft', {
    miles: formatNumber(Math.abs(milesLeft)),
  });
}
