import { check, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { recurringFrequencies } from '#shared/rules/job-kinds.ts';
import { oneOf, rowId } from './columns.ts';
import { customers } from './customers.ts';

export const series = sqliteTable(
  'series',
  {
    id: rowId(),
    customerId: integer().references(() => customers.id),
    frequency: text({ enum: recurringFrequencies }).notNull(),
    customDays: integer(),
    startDate: text().notNull(),
    endDate: text(),
    /** Dates up to this one have been made, whatever became of their jobs. */
    madeThrough: text().notNull(),
    stoppedAt: text(),
  },
  (table) => [check('series_frequency', oneOf(table.frequency, recurringFrequencies))],
);
