import { sql } from 'drizzle-orm';
import { check, index, integer, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { boolean, rowId } from './columns.ts';
import { fees } from './fees.ts';
import { jobs } from './jobs.ts';
import { users } from './users.ts';

/** A fee that a person put on a job, with the name and price that it had then. */
export const extras = sqliteTable(
  'extras',
  {
    id: rowId(),
    jobId: integer()
      .notNull()
      .references(() => jobs.id, { onDelete: 'cascade' }),
    feeId: integer()
      .notNull()
      .references(() => fees.id),
    name: text().notNull(),
    cents: integer(),
    percent: real(),
    quantity: integer().notNull(),
    /** Sold with the service, so a dry run does not owe it. */
    isBooked: boolean(),
    addedById: integer().references(() => users.id),
    addedAt: text().notNull(),
    removedAt: text(),
  },
  (extra) => [index('extras_job').on(extra.jobId), check('extras_quantity', sql`${extra.quantity} > 0`)],
);
export type ExtraRow = typeof extras.$inferSelect;
