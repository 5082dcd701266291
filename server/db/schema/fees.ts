import { sql } from 'drizzle-orm';
import { check, integer, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { boolean, notNegative, rowId } from './columns.ts';

export const fees = sqliteTable(
  'fees',
  {
    id: rowId(),
    name: text().notNull(),
    cents: integer(),
    /** Of the job's price. */
    percent: real(),
    /** A fee with neither `always` nor `zips` is added by hand. */
    always: boolean(),
    zips: text({ mode: 'json' }).$type<string[]>(),
    deletedAt: text(),
  },
  (fee) => [
    check('fees_amount_or_percent', sql`(${fee.cents} is null) <> (${fee.percent} is null)`),
    check('fees_amounts', notNegative(fee.cents, fee.percent)),
  ],
);
export type FeeRow = typeof fees.$inferSelect;
