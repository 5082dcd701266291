import { and, eq, isNull, lt, or } from 'drizzle-orm';
import { dueDates } from '#shared/rules/dispatch/recurrence.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { inTransaction } from '#server/db/connection.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { series, type SeriesRow } from '#server/db/schema/series.ts';
import { findCustomer } from '#server/features/records/customers/index.ts';
import { bookJob } from '#server/features/work/jobs/index.ts';
import { systemContext, type Services } from '#server/services.ts';
import { saveSeries } from './store-series.ts';
import { bookingFor } from './template.ts';

/** Makes the jobs that are due, notes the dates that were missed, and tells whether there was any of either. */
export function topUp(context: Context, row: SeriesRow) {
  const { db, now, timeZone } = context;
  const { missed, upcoming } = dueDates(row, dayAt(now, timeZone));
  const madeThrough = upcoming.at(-1) ?? missed.at(-1);
  if (row.stoppedAt || !madeThrough) return false;
  if (row.customerId !== null && !findCustomer(db, row.customerId)) {
    saveSeries(context, row, { stoppedAt: now.toISOString() });
    return false;
  }

  for (const seriesDate of upcoming) {
    // A series that was shortened and then extended passes its old dates again.
    const isMade = db
      .select({ id: jobs.id })
      .from(jobs)
      .where(and(eq(jobs.seriesId, row.id), eq(jobs.seriesDate, seriesDate)))
      .get();
    if (!isMade) bookJob(context, bookingFor(db, row, seriesDate), { seriesId: row.id, seriesDate });
  }
  const missedDates = missed.length > 0 ? [...(row.missedDates ?? []), ...missed] : undefined;
  saveSeries(context, row, { madeThrough, missedDates });
  return true;
}

export function topUpEverySeries(services: Services) {
  const { db, log, live } = services;
  const context = systemContext(services);
  const isRunning = and(isNull(series.stoppedAt), or(isNull(series.endDate), lt(series.madeThrough, series.endDate)));

  let hasNews = false;
  for (const row of db.select().from(series).where(isRunning).all()) {
    try {
      hasNews = inTransaction(db, () => topUp(context, row)) || hasNews;
    } catch (error) {
      // The other series still get their jobs, and this one is tried again at the next run.
      log.error({ err: error, seriesId: row.id }, 'A recurring job could not be booked');
    }
  }
  if (hasNews) live.publish(['jobs']);
}
