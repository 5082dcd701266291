import { check, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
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
    deletedAt: text(),
  },
  (table) => [check('dump_sites_amounts', notNegative(table.centsPerTon, table.minimumFeeCents))],
);
export type DumpSiteRow = typeof dumpSites.$inferSelect;
