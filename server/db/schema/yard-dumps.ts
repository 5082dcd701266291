import { sql } from 'drizzle-orm';
import { check, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { dumpSites } from './dump-sites.ts';
import { jobs } from './jobs.ts';
import { users } from './users.ts';

export const isWaitingInYard = sql`yard_dumps.dumped_at is null`;

/** These two are for a query over `jobs`. */
export const isLoadInYard = sql`exists (select 1 from yard_dumps where job_id = jobs.id and ${isWaitingInYard})`;
export const dayAtTheDump = sql`coalesce((select dump_day from yard_dumps where job_id = jobs.id), jobs.service_date)`;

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
    /** Where a plan sends it. It is kept here, since its job is finished and may be billed. */
    plannedDumpId: integer().references(() => dumpSites.id),
    dumpedAt: text(),
    /** The company's day of the dump. Null where nobody reported one, and only the job's weight says that it was made. */
    dumpDay: text(),
    /** The driver who took it to the dump, if that is known. */
    dumpedById: integer().references(() => users.id),
  },
  (table) => [
    index('yard_dumps_waiting').on(table.driverId).where(isWaitingInYard),
    index('yard_dumps_day').on(table.dumpDay),
    index('yard_dumps_dumped_by').on(table.dumpedById, table.dumpedAt),
    check('yard_dumps_dumped', sql`${table.dumpDay} is null or ${table.dumpedAt} is not null`),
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
