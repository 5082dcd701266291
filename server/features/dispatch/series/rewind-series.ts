import { eq } from 'drizzle-orm';
import { datesBetween, DAYS_AHEAD, earliestStart, usualGap } from '#shared/rules/dispatch/recurrence.ts';
import { addDays, dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { seriesGaps, type SeriesRow } from '#server/db/schema/series.ts';
import { saveSeries } from './store-series.ts';
import { bookFromToday, todayOf, yesterdayOf } from './top-up.ts';
import { dayOfVisit, isWaiting, setSeriesDate, unbooked, visitsOf, withdraw } from './visits.ts';

/** The dates from today on that a series has gone past without a visit. */
export const datesPassedOver = (context: Context, row: SeriesRow) =>
  unbooked(context.db, row.id, datesBetween(row, yesterdayOf(context), row.madeThrough));

const isBookedAfterToday = (context: Context, visit: JobRow) =>
  dayAt(visit.createdAt, context.timeZone) > todayOf(context);

/** A clock that says so is itself wrong: a PC with a flat battery starts years ago. */
export function isYetToExist(context: Context, seriesId: number) {
  const horizon = addDays(todayOf(context), DAYS_AHEAD);
  return visitsOf(context.db, seriesId).every(
    (visit) => isBookedAfterToday(context, visit) && dayOfVisit(visit) > horizon,
  );
}

/** Takes back what a series did while the clock was ahead, and books the dates that it passed over, up to `gapEnd`. */
export function rewindSeries(context: Context, row: SeriesRow, gapEnd?: string) {
  const { db } = context;
  const yesterday = yesterdayOf(context);
  // This clock may be ahead too, only less so.
  db.update(seriesGaps).set({ lastDate: yesterday }).where(eq(seriesGaps.seriesId, row.id)).run();

  const missed = row.missedDates?.filter((date) => date <= yesterday) ?? [];
  const corrected = saveSeries(context, row, {
    missedDates: missed.length > 0 ? missed : null,
    startDate: gapEnd && gapEnd < row.startDate ? startWithinGap(context, row, gapEnd) : undefined,
  });
  if (datesPassedOver(context, corrected).length === 0) return corrected;

  // A stopped series keeps its end, and books what it lacks before that.
  const rewound = bookFromToday(context, saveSeries(context, corrected, { stoppedAt: null }));
  for (const visit of visitsOf(db, row.id).filter((each) => isStray(context, rewound, each))) {
    withdraw(context, visit);
    setSeriesDate(db, visit, null);
  }
  return rewound;
}

/** A rule that was set while the clock was ahead takes over from the last visit before the gap. */
function startWithinGap(context: Context, row: SeriesRow, gapEnd: string) {
  const dates = visitsOf(context.db, row.id).flatMap(({ seriesDate }) => seriesDate ?? []);
  const last = dates
    .filter((date) => date < gapEnd)
    .toSorted()
    .at(-1);
  const after = last && addDays(last, Math.floor(usualGap(row) / 2));
  return earliestStart(row, after && after >= todayOf(context) ? after : yesterdayOf(context));
}

/** Booked before it was due, at a time that is yet to come, and touched by nobody since. It is booked again when due. */
function isStray(context: Context, row: SeriesRow, visit: JobRow) {
  const isUntouched = isWaiting(visit) && visit.version === 1 && visit.photoCount === 0;
  return isUntouched && isBookedAfterToday(context, visit) && dayOfVisit(visit) > row.madeThrough;
}
