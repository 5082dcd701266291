import { datesBetween } from '#shared/rules/dispatch/recurrence.ts';
import { addDays } from '#shared/values/dates.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import type { SeriesRow } from '#server/db/schema/series.ts';
import { saveJob, statusColumns } from '#server/features/work/jobs/index.ts';
import { requireSeriesOf, saveSeries } from './store-series.ts';
import { withStoppedPrices } from './template.ts';
import {
  dayOfVisit,
  isCalledOff,
  isLater,
  isWaiting,
  setSeriesDate,
  unbooked,
  visitsOf,
  waitingAfter,
  withdraw,
} from './visits.ts';

/** Sets the end, and frees the dates of the visits that it took, to be booked again should the series be extended. */
function saveEnd(context: Context, row: SeriesRow, endDate: string, taken: JobRow[]) {
  let { startDate } = row;
  for (const visit of taken) {
    if (!visit.seriesDate || visit.seriesDate <= endDate) continue;
    setSeriesDate(context.db, visit, null);
    // The end undoes a move that came after it, so an extension goes on from the days before that move.
    if (visit.seriesDate < startDate) startDate = visit.seriesDate;
  }
  const madeThrough = row.madeThrough < endDate ? row.madeThrough : endDate;
  return saveSeries(context, row, { startDate, endDate, madeThrough });
}

/** Takes back the waiting visits that are on days after the end. */
export function endSeries(context: Context, row: SeriesRow, endDate: string) {
  const taken = visitsOf(context.db, row.id).filter((visit) => isWaiting(visit) && dayOfVisit(visit) > endDate);
  for (const visit of taken) withdraw(context, visit);
  return saveEnd(context, row, endDate, taken);
}

/**
 * Cancels a job, if it is still open, and every later one of its series. No more are made.
 * `seen` is the job as the user saw it, if the same edit has changed it.
 */
export function stopSeries(context: Context, job: JobRow, seen = job) {
  const { db } = context;
  const row = requireSeriesOf(db, job);
  const now = context.now.toISOString();
  const later = waitingAfter(visitsOf(db, row.id), seen);
  for (const visit of isOpen(job) ? [job, ...later] : later) {
    saveJob(context, visit, statusColumns(context, 'cancelled', now));
  }

  const dayBefore = addDays(dayOfVisit(seen), -1);
  const lastVisit = visitsOf(db, row.id).findLast((visit) => !isCalledOff(visit) && !isLater(visit, seen));
  const lastDay = lastVisit ? dayOfVisit(lastVisit) : dayBefore;
  // A job that was moved far ahead may have dates before it that are yet to be booked.
  const lastUnbooked = row.stoppedAt
    ? undefined
    : unbooked(db, row.id, datesBetween(row, row.madeThrough, dayBefore)).at(-1);
  const endDate = lastUnbooked && lastUnbooked > lastDay ? lastUnbooked : lastDay;

  const cancelled = isOpen(seen) ? [job, ...later] : later;
  const ended = saveEnd(context, row, row.endDate && row.endDate < endDate ? row.endDate : endDate, cancelled);
  saveSeries(context, ended, { stoppedAt: lastUnbooked ? null : now, template: withStoppedPrices(row, cancelled) });
  return { cancelled: cancelled.length };
}
