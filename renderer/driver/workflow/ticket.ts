import type { Reading } from '#shared/values/reading.ts';
import { readNetLbs, readWeightLbs } from '#shared/values/weight.ts';
import type { Stop } from '../outbox/stops.ts';

/** A scale ticket as the driver types it. */
export type Ticket = {
  unit: 'tons' | 'lbs' | 'gross-tare';
  weight: string;
  gross: string;
  tare: string;
  scaleTicketNumber: string;
  dumpSiteId: string;
};

export function blankTicket(stop: Stop): Ticket {
  const dumpSiteId = String(stop.dumpSiteId ?? stop.dropOffSiteId ?? '');
  return { unit: 'tons', weight: '', gross: '', tare: '', scaleTicketNumber: '', dumpSiteId };
}

export const hasWeight = ({ unit, weight, gross, tare }: Ticket) =>
  (unit === 'gross-tare' ? gross + tare : weight).trim() !== '';

export function readTicketLbs(ticket: Ticket): Reading<number> {
  if (!hasWeight(ticket)) return { problem: 'validation.weightRequired' };
  const { unit, weight, gross, tare } = ticket;
  return unit === 'gross-tare' ? readNetLbs(gross, tare) : readWeightLbs(weight, unit);
}

export function ticketFields({ scaleTicketNumber, dumpSiteId }: Ticket, weightLbs: number) {
  return { weightLbs: String(weightLbs), scaleTicketNumber: scaleTicketNumber.trim(), dumpSiteId };
}
