import { sql } from 'drizzle-orm';
import { check, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { containerStatuses, moveSources, moveSurprises } from '#shared/values/container-kinds.ts';
import { notNegative, oneOf, rowId } from './columns.ts';
import { sites } from './customers.ts';
import { imports } from './imports.ts';
import { jobs } from './jobs.ts';
import { users } from './users.ts';

/** A box with a painted number. Its last four columns are a cache of its latest move, written only by `place.ts`. */
export const containers = sqliteTable(
  'containers',
  {
    id: rowId(),
    number: text().notNull(),
    numberKey: text().notNull().unique(),
    looseKey: text().notNull(),
    size: text().notNull(),
    sizeKey: text().notNull(),
    notes: text(),
    importId: integer().references(() => imports.id),
    createdAt: text().notNull(),
    status: text({ enum: containerStatuses }).notNull().default('yard'),
    siteId: integer(),
    /** Null until it first moves. */
    movedAt: text(),
    /** The job that made its latest move, if a job did. */
    jobId: integer(),
  },
  (table) => [
    index('containers_loose_key').on(table.looseKey),
    index('containers_site').on(table.siteId),
    check('containers_status', oneOf(table.status, containerStatuses)),
  ],
);
export type ContainerRow = typeof containers.$inferSelect;

/** What a box was called before it was renumbered. Jobs keep their numbers as reported, and still lead to it. */
export const formerNumbers = sqliteTable(
  'container_former_numbers',
  {
    id: rowId(),
    containerId: integer()
      .notNull()
      .references(() => containers.id, { onDelete: 'cascade' }),
    number: text().notNull(),
    numberKey: text().notNull(),
    looseKey: text().notNull(),
    until: text().notNull(),
  },
  (table) => [index('container_former_numbers_container').on(table.containerId)],
);

/** A row with a job is a cache of what that job says, written only by `follow-job.ts`. The others are facts. */
export const containerMoves = sqliteTable(
  'container_moves',
  {
    id: rowId(),
    /** Null while no box has the number that the job gave. */
    containerId: integer().references(() => containers.id),
    source: text({ enum: moveSources }).notNull(),
    /** Empty for `start`, so that every real move is later. */
    at: text().notNull(),
    /** With `siteId`, where it put the box. */
    status: text({ enum: containerStatuses }).notNull(),
    siteId: integer().references(() => sites.id),
    jobId: integer().references(() => jobs.id, { onDelete: 'cascade' }),
    /** As the job gave it. */
    number: text(),
    fromSiteId: integer(),
    /** When the load that it left in the yard was dumped. */
    dumpedAt: text(),
    surprise: text({ enum: moveSurprises }),
    note: text(),
    costCents: integer(),
    userId: integer().references(() => users.id),
  },
  (table) => [
    index('container_moves_container').on(table.containerId, table.at),
    index('container_moves_job').on(table.jobId),
    index('container_moves_site').on(table.siteId),
    index('container_moves_surprise')
      .on(table.surprise)
      .where(sql`surprise is not null`),
    check('container_moves_source', oneOf(table.source, moveSources)),
    check('container_moves_status', oneOf(table.status, containerStatuses)),
    check('container_moves_cost', notNegative(table.costCents)),
  ],
);
export type ContainerMoveRow = typeof containerMoves.$inferSelect;

/** Surprises are worked out afresh each time. Only that the office has waved one away is kept. */
export const dismissedSurprises = sqliteTable('container_dismissed_surprises', {
  key: text().primaryKey(),
  dismissedAt: text().notNull(),
});
