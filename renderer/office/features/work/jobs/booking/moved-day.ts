import { addsRentalDays, countsDays } from '#shared/rules/work/ready-date.ts';
import { isDay } from '#shared/values/dates.ts';
import type { JobValues } from './job-values.ts';

// What an edit of a job's day means for its ready date. `seen` is the job as it was before the edit.

export function mustAskWhoMoved(values: JobValues, seen: JobValues) {
  const isMovedLater = isDay(values.scheduledDate) && addsRentalDays(values, seen.scheduledDate, values.scheduledDate);
  return isMovedLater && countsDays(seen.type) && values.status !== 'cancelled';
}

/** Unless it was typed, the ready date follows the customer's move, and is never left after the job's new day. */
export function readyDateAfter(values: JobValues, seen: JobValues) {
  const { type, scheduledDate: day, readyDate, movedBy } = values;
  if (readyDate !== seen.readyDate || !countsDays(type) || !isDay(day)) return readyDate;

  const isMovedBeforeIt = day !== seen.scheduledDate && day < readyDate;
  const customerAsked = movedBy === 'customer' && mustAskWhoMoved(values, seen);
  return isMovedBeforeIt || customerAsked || !countsDays(seen.type) ? day : readyDate;
}
