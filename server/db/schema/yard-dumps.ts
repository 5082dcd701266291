import { sql } from 'drizzle-orm';
import { check, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { jobs } from './jobs.ts';
import { users } from './users.ts';

export const isWaitingInYard = sql`yard_dumps.dumped_at is null`;

/** The trip to the dump of a load that its job left in the yard. One with no `dumpedAt` is there only while it waits. */
export const yardDumps = sqliteTable(
  'yard_dumps',
  {
    /** The job that hauled the load. */
    jobId: integer()
      .primaryKey()
      .references(() => jobs.id, { onDelete: 'cascade' }),
    /** With the next two, its place on the board. */
    driverId: integer().references(() => users.id),
    day: text().notNull(),
    routePosition: integer(),
    dumpedAt: text(),
    /** The driver who took it to the dump, if that is known. */
    dumpedById: integer().references(() => users.id),
  },
  (table) => [
    index('yard_dumps_waiting').on(table.driverId).where(isWaitingInYard),
    index('yard_dumps_dumped').on(table.dumpedAt),
    index('yard_dumps_dumped_by').on(table.dumpedById, table.dumpedAt),
    check('yard_dumps_dumped', sql`${table.dumpedById} is null or ${table.dumpedAt} is not null`),
  ],
);
export type YardDumpRow = typeof yardDumps.$inferSelect;

/** Everyone who was ever given a yard dump. A late ticket from any of them is kept. */
export const yardDumpDrivers = sqliteTable(
  'yard_dump_drivers',
  {
    jobId: integer()
      .notNull()
      .references(() => jobs.id, { onDelete: 'cascade' }),
    driverId: integer()
      .notNull()
      .references(() => users.id),
  },
  (table) => [primaryKey({ columns: [table.jobId, table.driverId] })],
);
