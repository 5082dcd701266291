import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { boolean } from './columns.ts';
import { jobs } from './jobs.ts';
import { users } from './users.ts';

const driverId = () =>
  integer()
    .notNull()
    .references(() => users.id);

export const daysOff = sqliteTable('days_off', { day: text().notNull(), driverId: driverId() }, (table) => [
  primaryKey({ columns: [table.day, table.driverId] }),
]);

/** A pin holds only while its stop is with that driver. So a move to another lifts it, and Undo brings it back. */
export const pinnedStops = sqliteTable(
  'pinned_stops',
  {
    jobId: integer()
      .notNull()
      .references(() => jobs.id, { onDelete: 'cascade' }),
    isYardDump: boolean(),
    driverId: driverId(),
  },
  (table) => [primaryKey({ columns: [table.jobId, table.isYardDump, table.driverId] })],
);
