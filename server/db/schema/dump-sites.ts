import { check, integer, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { OpeningHours } from '#shared/values/opening-hours.ts';
import { notNegative, rowId } from './columns.ts';

export const dumpSites = sqliteTable(
  'dump_sites',
  {
    id: rowId(),
    name: text().notNull(),
    address: text().notNull(),
    contactName: text(),
    contactPhone: text(),
    contactEmail: text(),
    operatingHours: text(),
    notes: text(),
    centsPerTon: integer(),
    minimumFeeCents: integer(),
    latitude: real(),
    longitude: real(),
    /** What routes go by. Null for always open. `operatingHours` is free text, for people. */
    openingHours: text({ mode: 'json' }).$type<OpeningHours>(),
    /** The materials that it takes, removed ones included. Null for all. */
    materialIds: text({ mode: 'json' }).$type<number[]>(),
    deletedAt: text(),
  },
  (table) => [check('dump_sites_amounts', notNegative(table.centsPerTon, table.minimumFeeCents))],
);
export type DumpSiteRow = typeof dumpSites.$inferSelect;
