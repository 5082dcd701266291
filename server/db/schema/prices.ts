import { sql } from 'drizzle-orm';
import { integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { RentalTerms } from '#shared/rules/records/rental-terms.ts';
import { rowId } from './columns.ts';
import { customers } from './customers.ts';

export const prices = sqliteTable(
  'prices',
  {
    id: rowId(),
    /** Null for the standard price. */
    customerId: integer().references(() => customers.id, { onDelete: 'cascade' }),
    /** A container size, `live-load` or `relocate`. */
    size: text().notNull(),
    sizeKey: text().notNull(),
    terms: text({ mode: 'json' }).$type<RentalTerms>().notNull(),
  },
  (table) => [
    uniqueIndex('prices_customer').on(table.customerId, table.sizeKey),
    uniqueIndex('prices_standard')
      .on(table.sizeKey)
      .where(sql`customer_id is null`),
  ],
);
export type PriceRow = typeof prices.$inferSelect;
