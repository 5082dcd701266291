// What the customer owes at a stop. The phone works it out itself: it may hold extras that the server has not seen.
import { bookedLines } from '#shared/rules/money/billing.ts';
import { centsToCollect, isPaidAtStop } from '#shared/rules/money/collecting.ts';
import { dayAt, dayOf } from '#shared/values/dates.ts';
import type { Stop } from './stops.ts';

/** The company's day whose tax a stop takes. One that is booked ahead and not started is expected on its own day. */
export function likelyServiceDay({ completionTime, status, scheduledDate }: Stop, timeZone: string, now: Date) {
  const day = dayAt(completionTime ?? now, timeZone);
  return status === 'scheduled' && dayOf(scheduledDate) > day ? dayOf(scheduledDate) : day;
}

/**
 * Undefined where nothing is paid at the stop. `cents` is what is left after prepayments, and null while the job or one
 * of its extras has no price.
 */
export function dueAt(stop: Stop, day: string) {
  if (stop.outcome === 'dry-run' || !isPaidAtStop(stop)) return undefined;
  const lacksPrice = stop.extras?.some(({ amount, percent }) => (amount ?? percent ?? null) === null);
  const lines = lacksPrice ? [] : bookedLines(stop, day);
  return { lines, cents: lines.length > 0 ? centsToCollect(stop, day) : null };
}
