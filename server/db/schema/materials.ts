import { sql } from 'drizzle-orm';
import { integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { rowId } from './columns.ts';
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
