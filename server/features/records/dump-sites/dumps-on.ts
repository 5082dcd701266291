import { isNull } from 'drizzle-orm';
import { ANY_TIME, CLOSED, type Hours } from '#shared/rules/dispatch/planning/day.ts';
import { pointOf } from '#shared/values/coordinates.ts';
import { weekPartOf, type OpeningHours } from '#shared/values/opening-hours.ts';
import { minuteOf } from '#shared/values/time-window.ts';
import type { Db } from '#server/db/connection.ts';
import { dumpSites } from '#server/db/schema/dump-sites.ts';

/** The dumps as a route needs them. `materialIds` is null for one that takes everything. */
export function dumpsOn(db: Db, day: string) {
  const rows = db.select().from(dumpSites).where(isNull(dumpSites.deletedAt)).orderBy(dumpSites.id).all();
  return rows.map((row) => {
    const { id, name, address, materialIds } = row;
    return { id, name, address, point: pointOf(row), hours: hoursOn(row.openingHours, day), materialIds };
  });
}

function hoursOn(week: OpeningHours | null, day: string): Hours {
  if (!week) return ANY_TIME;
  const hours = week[weekPartOf(day)];
  return hours ? { from: minuteOf(hours.opens), to: minuteOf(hours.closes) } : CLOSED;
}
