import { sql, type SQL } from 'drizzle-orm';
import { check, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { boxEntryKinds } from '#shared/values/job-kinds.ts';
import { notNegative, oneOf, rowId } from './columns.ts';
import { customers, sites } from './customers.ts';
import { materials } from './materials.ts';

export const containerSizes = sqliteTable(
  'container_sizes',
  {
    id: rowId(),
    size: text().notNull(),
    /** The size's `nameKey`, so that `20-Yard` cannot be added beside `20-yard`. */
    sizeKey: text().notNull().unique(),
    totalCount: integer().notNull().default(0),
  },
  (table) => [check('container_sizes_total', notNegative(table.totalCount))],
);

/** What the office says about a box that no job accounts for. */
export const boxEntries = sqliteTable(
  'box_entries',
  {
    id: rowId(),
    kind: text({ enum: boxEntryKinds }).notNull(),
    customerId: integer()
      .notNull()
      .references(() => customers.id),
    siteId: integer()
      .notNull()
      .references(() => sites.id),
    size: text(),
    materialId: integer().references(() => materials.id),
    /** The box that was returned. */
    boxId: integer(),
    day: text().notNull(),
    /** Its place among the completed jobs. */
    at: text().notNull(),
    note: text(),
  },
  (table) => [
    index('box_entries_customer').on(table.customerId, table.at),
    index('box_entries_site').on(table.siteId),
    check('box_entries_kind', oneOf(table.kind, boxEntryKinds)),
  ],
);

/** What a box was delivered or entered for. It is no part of the cache below, so an edit needs no replay. */
export const materialOfBox = (boxId: SQL) => sql<number | null>`iif(${boxId} > 0,
  (select delivery.material_id from job_facts as delivery where delivery.job_id = ${boxId}),
  (select entry.material_id from box_entries as entry where entry.id = -${boxId}))`;

export const isStanding = sql`box_stays.ended_at is null`;

/** A cache of the ledger's replay, written only by the inventory's `ledger.ts`. */
export const boxStays = sqliteTable(
  'box_stays',
  {
    customerId: integer().notNull(),
    siteId: integer().notNull(),
    boxId: integer().notNull(),
    size: text(),
    sizeKey: text().notNull(),
    deliveredAt: text().notNull(),
    sinceDay: text().notNull(),
    startMoveId: integer().notNull(),
    startedAt: text().notNull(),
    endMoveId: integer(),
    endedAt: text(),
  },
  (stay) => [
    primaryKey({ columns: [stay.customerId, stay.startedAt, stay.startMoveId] }),
    index('box_stays_ended').on(stay.customerId, stay.endedAt),
    index('box_stays_end_move')
      .on(stay.endMoveId, stay.boxId)
      .where(sql`end_move_id is not null`),
    index('box_stays_standing').on(stay.sizeKey).where(isStanding),
  ],
);
