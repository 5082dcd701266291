import type { Reading } from '#shared/values/reading.ts';
import { readNetLbs, readWeightLbs } from '#shared/values/weight.ts';
import type { Stop } from '../outbox/stops.ts';
import { suggestedDump } from '../outbox/suggested-dump.ts';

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

/** Where the list of dumps starts: on the job's own, the planned one, its material's, or the one last used. */
export function likelyDump(stop: Stop, stops: Stop[], dumpSites: { id: number }[]) {
  if (stop.dumpNotListed) return NOT_LISTED;
  const lastFirst = stops.toSorted((first, second) =>
    (second.completionTime ?? '').localeCompare(first.completionTime ?? ''),
  );
  const planned = stop.dropOffSiteId ?? suggestedDump(stop, dumpSites)?.id;
  const id = stop.dumpSiteId ?? planned ?? lastFirst.find((each) => each.dumpSiteId)?.dumpSiteId;
  return dumpSites.some((site) => site.id === id) ? String(id) : '';
}

export const hasWeight = ({ unit, weight, gross, tare }: Ticket) =>
  (unit === 'gross-tare' ? gross + tare : weight).trim() !== '';

export function readTicketLbs(ticket: Ticket): Reading<number> {
  if (!hasWeight(ticket)) return { problem: 'validation.weightRequired' };
  const { unit, weight, gross, tare } = ticket;
  return unit === 'gross-tare' ? readNetLbs(gross, tare) : readWeightLbs(weight, unit);
}

export function ticketFields({ scaleTicketNumber, dumpSiteId }: Ticket, weightLbs: number) {
  const dump = dumpSiteId === NOT_LISTED ? { dumpNotListed: 'true' } : { dumpSiteId };
  return { weightLbs: String(weightLbs), scaleTicketNumber: scaleTicketNumber.trim(), ...dump };
}
