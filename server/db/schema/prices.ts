import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { RentalTerms } from '#shared/rules/records/rental-terms.ts';
import { rowId } from './columns.ts';
import { customers, sites } from './customers.ts';
import { materials } from './materials.ts';

/** The unique index `prices_entry` is written by hand in its migration, since it is on expressions. */
export const prices = sqliteTable(
  'prices',
  {
    id: rowId(),
    /** Null for the standard price. */
    customerId: integer().references(() => customers.id, { onDelete: 'cascade' }),
    /** Null for all of the customer's sites. */
    siteId: integer().references(() => sites.id),
    /** Null for any material. */
    materialId: integer().references(() => materials.id),
    /** A container size, `live-load` or `relocate`. */
    size: text().notNull(),
    sizeKey: text().notNull(),
    terms: text({ mode: 'json' }).$type<RentalTerms>().notNull(),
  },
  (table) => [
    index('prices_customer').on(table.customerId, table.sizeKey),
    index('prices_site')
      .on(table.siteId)
      .where(sql`site_id is not null`),
  ],
);
export type PriceRow = typeof prices.$inferSelect;
