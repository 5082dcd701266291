import { and, eq, gte, isNotNull, isNull, lt, or } from 'drizzle-orm';
import { inTransaction } from '#server/db/connection.ts';
import { series, seriesGaps } from '#server/db/schema/series.ts';
import { systemContext, type Services } from '#server/services.ts';
import { isYetToExist, rewindSeries } from './rewind-series.ts';
import { todayOf, topUp } from './top-up.ts';

export function topUpEverySeries(services: Services) {
  const { db, log, live } = services;
  const context = systemContext(services);
  const today = todayOf(context);
  const isRunning = and(isNull(series.stoppedAt), or(isNull(series.endDate), lt(series.madeThrough, series.endDate)));
  const rows = db
    .select({ row: series, gapEnd: seriesGaps.lastDate })
    .from(series)
    .leftJoin(seriesGaps, and(eq(seriesGaps.seriesId, series.id), gte(seriesGaps.lastDate, today)))
    .where(or(isRunning, isNotNull(seriesGaps.lastDate)))
    .all();

  let hasNews = false;
  for (const { row, gapEnd } of rows) {
    try {
      // A date that was passed over lies ahead again, so the clock has been put back.
      const isPutBack = gapEnd !== null && !isYetToExist(context, row.id);
      const after = inTransaction(db, () => topUp(context, isPutBack ? rewindSeries(context, row, gapEnd) : row));
      hasNews ||= after !== row;
    } catch (error) {
      // The other series still get their jobs, and this one is tried again at the next run.
      log.error({ err: error, seriesId: row.id }, 'A recurring job could not be booked');
    }
  }
  if (hasNews) live.publish(['jobs']);
}
