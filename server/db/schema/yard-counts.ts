import { sql } from 'drizzle-orm';
import { check, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { rowId } from './columns.ts';
import { users } from './users.ts';

/** What somebody saw on one walk of the yard. What that means is worked out on each reading, since moves arrive late. */
export const yardCounts = sqliteTable(
  'yard_counts',
  {
    id: rowId(),
    uuid: text().notNull().unique(),
    countedById: integer()
      .notNull()
      .references(() => users.id),
    startedAt: text().notNull(),
    finishedAt: text().notNull(),
    /** As they were scanned or typed, each once. */
    numbers: text({ mode: 'json' }).$type<string[]>().notNull(),
  },
  (table) => [
    index('yard_counts_finished').on(table.finishedAt),
    check('yard_counts_times', sql`${table.startedAt} <= ${table.finishedAt}`),
  ],
);
export type YardCountRow = typeof yardCounts.$inferSelect;
