import { sql } from 'drizzle-orm';
import { check, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Span } from '#shared/rules/money/day-spans.ts';
import { rentPeriods, rentTimings } from '#shared/values/book-kinds.ts';
import { notNegative, oneOf, rowId } from './columns.ts';
import { sites } from './customers.ts';
import { jobs } from './jobs.ts';

/** A standing charge for a box at a site. What has been billed of it is in `book_items`. */
export const rents = sqliteTable(
  'rents',
  {
    id: rowId(),
    siteId: integer()
      .notNull()
      .references(() => sites.id),
    size: text().notNull(),
    sizeKey: text().notNull(),
    cents: integer().notNull(),
    period: text({ enum: rentPeriods }).notNull(),
    timing: text({ enum: rentTimings }).notNull(),
    /** Both days are charged. */
    fromDay: text().notNull(),
    untilDay: text(),
    createdAt: text().notNull(),
    deletedAt: text(),
  },
  (rent) => [
    index('rents_site').on(rent.siteId),
    check('rents_amount', notNegative(rent.cents)),
    check('rents_period', oneOf(rent.period, rentPeriods)),
    check('rents_timing', oneOf(rent.timing, rentTimings)),
    check('rents_days', sql`${rent.untilDay} is null or ${rent.untilDay} >= ${rent.fromDay}`),
  ],
);
export type RentRow = typeof rents.$inferSelect;

/** The days that an approved haul left off its bill. Should they change later, the bill run makes up the difference. */
export const daysLeftOff = sqliteTable('days_left_off', {
  jobId: integer()
    .primaryKey()
    .references(() => jobs.id, { onDelete: 'cascade' }),
  rented: text({ mode: 'json' }).$type<Span[]>().notNull(),
  billed: text({ mode: 'json' }).$type<Span[]>().notNull(),
});
