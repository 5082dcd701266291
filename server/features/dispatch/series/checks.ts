import { desc, eq, isNotNull, isNull, or } from 'drizzle-orm';
import { damageCheck } from '#server/checks.ts';
import type { Context } from '#server/context.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { series, type SeriesRow } from '#server/db/schema/series.ts';
import { jobSubjects } from '#server/features/work/jobs/index.ts';
import { datesPassedOver, isYetToExist, rewindSeries } from './rewind-series.ts';
import { todayOf } from './top-up.ts';

/** Those that have gone past dates which are still to come, or report such dates as missed. */
function seriesNotBooking(context: Context) {
  const today = todayOf(context);
  const isAhead = (row: SeriesRow) =>
    row.missedDates?.some((date) => date >= today) || (!row.stoppedAt && datesPassedOver(context, row).length > 0);
  return context.db
    .select()
    .from(series)
    .where(or(isNull(series.stoppedAt), isNotNull(series.missedDates)))
    .all()
    .filter((row) => isAhead(row) && !isYetToExist(context, row.id));
}

/** A series has no page of its own, so one of its jobs stands for it. */
function jobOf({ db }: Context, row: SeriesRow) {
  const ofSeries = db.select({ id: jobs.id }).from(jobs).where(eq(jobs.seriesId, row.id));
  return ofSeries
    .orderBy(desc(isNull(jobs.deletedAt)), jobs.id)
    .limit(1)
    .all();
}

export const seriesChecks = [
  damageCheck({
    id: 'seriesNotBooking',
    link: '/jobs',
    symptoms: /recurr|repeat|series|weekly|repite|serie|semanal/,
    find: (context) => jobSubjects(seriesNotBooking(context).flatMap((row) => jobOf(context, row))),
    repair(context) {
      for (const row of seriesNotBooking(context)) rewindSeries(context, row);
    },
  }),
];
