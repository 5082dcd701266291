import { datesBetween, dueDates } from '#shared/rules/dispatch/recurrence.ts';
import { addDays, dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { seriesGaps, type SeriesRow } from '#server/db/schema/series.ts';
import { findCustomer } from '#server/features/records/customers/index.ts';
import { bookVisit } from './book-visit.ts';
import { templateWithTerms } from './series-terms.ts';
import { saveSeries } from './store-series.ts';
import { unbooked } from './visits.ts';

export const todayOf = ({ now, timeZone }: Context) => dayAt(now, timeZone);
export const yesterdayOf = (context: Context) => addDays(todayOf(context), -1);

function noteGap(db: Db, seriesId: number, lastDate: string | undefined) {
  if (!lastDate) return;
  db.insert(seriesGaps)
    .values({ seriesId, lastDate })
    .onConflictDoUpdate({ target: seriesGaps.seriesId, set: { lastDate } })
    .run();
}

/** Books the visits that are due, and notes the dates that were missed. */
export function topUp(context: Context, row: SeriesRow) {
  const { db, now } = context;
  const due = dueDates(row, todayOf(context));
  const madeThrough = due.upcoming.at(-1) ?? due.missed.at(-1);
  if (row.stoppedAt || !madeThrough) return row;
  if (row.customerId !== null && !findCustomer(db, row.customerId)) {
    return saveSeries(context, row, { stoppedAt: now.toISOString() });
  }

  const template = templateWithTerms(db, row);
  for (const seriesDate of unbooked(db, row.id, due.upcoming)) bookVisit(context, { ...row, template }, seriesDate);
  const missed = unbooked(db, row.id, due.missed);
  noteGap(db, row.id, missed.at(-1));
  const missedDates = missed.length > 0 ? [...(row.missedDates ?? []), ...missed] : undefined;
  return saveSeries(context, row, { madeThrough, missedDates, template });
}

/** Books each due date from today on that has no visit. Those before today are not missed: nobody had ordered them. */
export function bookFromToday(context: Context, row: SeriesRow) {
  const yesterday = yesterdayOf(context);
  const passed = unbooked(context.db, row.id, datesBetween(row, row.madeThrough, yesterday));
  noteGap(context.db, row.id, passed.at(-1));
  return topUp(context, saveSeries(context, row, { madeThrough: yesterday }));
}
