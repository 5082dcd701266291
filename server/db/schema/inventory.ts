import { check, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { notNegative, rowId } from './columns.ts';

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
