import { sql } from 'drizzle-orm';
import { check, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { notNegative, rowId } from './columns.ts';
import { dumpSites } from './dump-sites.ts';

export const materials = sqliteTable(
  'materials',
  {
    id: rowId(),
    name: text().notNull(),
    nameKey: text().notNull(),
    /** The sizes that may carry it. Null for all. */
    sizes: text({ mode: 'json' }).$type<string[]>(),
    /** The dump to suggest for it. */
    dumpSiteId: integer().references(() => dumpSites.id),
    deletedAt: text(),
  },
  (table) => [
    uniqueIndex('materials_name')
      .on(table.nameKey)
      .where(sql`deleted_at is null`),
  ],
);
export type MaterialRow = typeof materials.$inferSelect;

/** What a dump charges for one material, in place of its usual rate. */
export const dumpRates = sqliteTable(
  'dump_rates',
  {
    dumpSiteId: integer()
      .notNull()
      .references(() => dumpSites.id),
    materialId: integer()
      .notNull()
      .references(() => materials.id),
    centsPerTon: integer(),
    centsPerLoad: integer(),
  },
  (rate) => [
    primaryKey({ columns: [rate.dumpSiteId, rate.materialId] }),
    check('dump_rates_amounts', notNegative(rate.centsPerTon, rate.centsPerLoad)),
    check('dump_rates_one_way', sql`(${rate.centsPerTon} is null) <> (${rate.centsPerLoad} is null)`),
  ],
);
