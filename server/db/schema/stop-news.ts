import { sql } from 'drizzle-orm';
import { check, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { StopFacts, StopNews } from '#shared/schemas/dispatch/stop-news.ts';
import { oneOf } from './columns.ts';
import { users } from './users.ts';

/** The drivers whose phone has loaded a day. Nothing is news for any other. */
export const followedDrivers = sqliteTable('followed_drivers', {
  driverId: integer()
    .primaryKey()
    .references(() => users.id),
  /** The data's epoch when the server last started, by which it notices a restore. */
  epoch: text().notNull(),
});

const newsStates = ['sent', 'on-phone', 'seen'] as const;

/** What a driver has been told of a stop, and what they have yet to be told. */
export const toldStops = sqliteTable(
  'told_stops',
  {
    driverId: integer()
      .notNull()
      .references(() => followedDrivers.driverId),
    /** No foreign key: undoing an import removes the job, and its driver has to hear of that too. */
    jobId: integer().notNull(),
    /** The stop as it last left the server. Null if it never has, or was off their list by then. */
    told: text({ mode: 'json' }).$type<StopFacts>(),
    /** The last news that left the server, and how far it is known to have got. */
    sentNews: text({ mode: 'json' }).$type<StopNews>(),
    revision: text(),
    state: text({ enum: newsStates }),
    /** How the stop differs from `told`. Undoing the change clears it. */
    pendingNews: text({ mode: 'json' }).$type<StopNews>(),
    changedAt: text(),
    /** The earliest `firstDay` of its news. Null without any. */
    newsDay: text(),
  },
  (table) => [
    primaryKey({ columns: [table.driverId, table.jobId] }),
    index('told_stops_job').on(table.jobId),
    index('told_stops_news')
      .on(table.newsDay)
      .where(sql`news_day is not null`),
    check('told_stops_state', oneOf(table.state, newsStates)),
  ],
);
export type ToldStopRow = typeof toldStops.$inferSelect;
