import { isDeepStrictEqual } from 'node:util';
import { and, eq, sql } from 'drizzle-orm';
import { addNews } from '#shared/rules/dispatch/stop-news.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { followedDrivers, toldStops, type ToldStopRow } from '#server/db/schema/stop-news.ts';

const statements = prepared((db) => ({
  followed: db.select().from(followedDrivers).prepare(),
  ofDriver: db
    .select()
    .from(toldStops)
    .where(eq(toldStops.driverId, sql.placeholder('driverId')))
    .prepare(),
}));

export const listFollowed = (db: Db) => statements(db).followed.all();
export const isFollowed = (db: Db, driverId: number) => listFollowed(db).some((row) => row.driverId === driverId);

export const toldStopsOf = (db: Db, driverId: number) => statements(db).ofDriver.all({ driverId });

export const untoldStop = (driverId: number, jobId: number): ToldStopRow => ({
  driverId,
  jobId,
  told: null,
  sentNews: null,
  revision: null,
  state: null,
  pendingNews: null,
  changedAt: null,
  newsDay: null,
});

/** All that the driver is not known to have seen of a stop. */
export function unseenNews({ sentNews, state, pendingNews }: ToldStopRow) {
  const unseen = state === 'seen' ? null : sentNews;
  return pendingNews ? addNews(unseen, pendingNews) : unseen;
}

/** Writes only what differs. A row with nothing left to say goes. */
export function saveToldStop(db: Db, before: ToldStopRow, changes: Partial<ToldStopRow>) {
  const row = { ...before, ...changes };
  const news = unseenNews(row) ?? row.sentNews;
  row.newsDay = news?.firstDay ?? null;
  if (isDeepStrictEqual(row, before)) return;

  const { driverId, jobId } = row;
  if (row.told || news) {
    const target = [toldStops.driverId, toldStops.jobId];
    db.insert(toldStops).values(row).onConflictDoUpdate({ target, set: row }).run();
  } else {
    db.delete(toldStops)
      .where(and(eq(toldStops.driverId, driverId), eq(toldStops.jobId, jobId)))
      .run();
  }
}
