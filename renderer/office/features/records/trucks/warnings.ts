import type { TFunction } from 'i18next';
import { byUrgency, standingOf } from '#shared/rules/records/truck-dues.ts';
import type { TruckRecord } from '#shared/schemas/records/trucks.ts';
import { leftText } from './words.ts';

export const dueTones = { overdue: 'danger', soon: 'warning', later: 'neutral' } as const;

/** What needs attention on a day, the most pressing first. */
export function warningsOf({ dues, odometer, doubtedReading, isRetired }: TruckRecord, day: string, t: TFunction) {
  if (isRetired) return [];
  const warnings = dues
    .map((due) => ({ ...due, ...standingOf(due, day, odometer?.miles) }))
    .filter(({ state }) => state !== 'later')
    .toSorted(byUrgency)
    .map((due) => ({ key: String(due.id), tone: dueTones[due.state], text: `${due.name} ${leftText(due, t)}` }));
  if (doubtedReading) warnings.push({ key: 'odometer', tone: 'warning', text: t('trucks.odometer.check') });
  return warnings;
}
