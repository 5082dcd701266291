import type { TFunction } from 'i18next';
import type { Reading } from '#shared/values/reading.ts';
import { formatPounds, formatTons, readNetLbs, readWeightLbs } from '#shared/values/weight.ts';
import type { FieldsOf } from '#common/field-requests.ts';
import type { Stop } from '../outbox/stops.ts';
import { suggestedDump, type DumpPlan } from '../outbox/suggested-dump.ts';

/** A scale ticket as the driver types it. */
export type Ticket = {
  unit: 'tons' | 'lbs' | 'gross-tare';
  weight: string;
  gross: string;
  tare: string;
  scaleTicketNumber: string;
  /** A dump site's id, `NOT_LISTED`, or empty while none is chosen. */
  dumpSiteId: string;
};

export const NOT_LISTED = 'not-listed';

export const blankTicket: Ticket = {
  unit: 'tons',
  weight: '',
  gross: '',
  tare: '',
  scaleTicketNumber: '',
  dumpSiteId: '',
};

/** A dump that the office has deleted is no choice at all. */
export const ifListed = (id: string, dumpSites: { id: number }[]) =>
  id === NOT_LISTED || dumpSites.some((site) => String(site.id) === id) ? id : '';

/** Where the list of dumps starts: on the job's own, the planned one, its material's, or the driver's last. */
export function likelyDump(stop: DumpPlan, stops: Stop[], dumpSites: { id: number }[]) {
  if (stop.dumpNotListed) return { id: NOT_LISTED, isRemembered: false };
  const named = stop.dumpSiteId ?? stop.dropOffSiteId ?? suggestedDump(stop, dumpSites)?.id;
  // An address with no dump is dispatch's choice too, of a place that is not on the list.
  if (named || stop.dropOffAddress) return { id: ifListed(String(named), dumpSites), isRemembered: false };

  const [last] = stops
    .filter((each) => each.dumpSiteId)
    .sort((first, second) => (second.completionTime ?? '').localeCompare(first.completionTime ?? ''));
  const id = ifListed(String(last?.dumpSiteId), dumpSites);
  return { id, isRemembered: id !== '' };
}

export const hasWeight = ({ unit, weight, gross, tare }: Ticket) =>
  (unit === 'gross-tare' ? gross + tare : weight).trim() !== '';

export function readTicketLbs(ticket: Ticket): Reading<number> {
  if (!hasWeight(ticket)) return { problem: 'validation.weightRequired' };
  const { unit, weight, gross, tare } = ticket;
  return unit === 'gross-tare' ? readNetLbs(gross, tare) : readWeightLbs(weight, unit);
}

export function ticketFields({ scaleTicketNumber, dumpSiteId }: Ticket, weightLbs?: number) {
  const dump = dumpSiteId === NOT_LISTED ? { dumpNotListed: 'true' } : { dumpSiteId };
  return { weightLbs: String(weightLbs ?? ''), scaleTicketNumber: scaleTicketNumber.trim(), ...dump };
}

export const weightText = (lbs: number, t: TFunction) =>
  t('driver.weight.both', { tons: formatTons(lbs), pounds: formatPounds(lbs) });

/** The weight and the dump of a completion, or nothing if it has no weight. */
export function loadText(fields: FieldsOf<'complete'>, dumpSites: { id: number; name: string }[], t: TFunction) {
  if (!fields.weightLbs) return fields.loadedInYard ? t('driverYard.left') : '';
  const dump = dumpSites.find(({ id }) => id === Number(fields.dumpSiteId));
  return [weightText(Number(fields.weightLbs), t), dump?.name].filter(Boolean).join(' · ');
}
