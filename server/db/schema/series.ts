import { check, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { LaterTerms, RentalTerms } from '#shared/rules/records/rental-terms.ts';
import type { JobInput } from '#shared/schemas/work/jobs/jobs.ts';
import { recurringFrequencies } from '#shared/values/job-kinds.ts';
import { oneOf, rowId } from './columns.ts';
import { customers } from './customers.ts';

/** The booking that each new job of a series is made from. */
export type SeriesTemplate = Omit<JobInput, 'scheduledDate' | 'customerId' | 'material' | 'terms'> & {
  time: string;
  materialId?: number | null;
  /** As it was sold. `jobPrice` is typed where it is not the price of these. */
  terms?: RentalTerms;
  laterTerms?: LaterTerms[];
  typedTerms?: Partial<RentalTerms> | null;
  /** Where a relocation leaves the box. */
  destinationSiteId?: number | null;
  /** By date, the prices of the visits that a stop cancelled. They hold until the series gets a new price or rule. */
  stoppedPrices?: Record<string, JobInput['jobPrice']>;
};

/** A series is its visits, which are jobs, and this rule for adding more. However it is changed, it stays one row. */
export const series = sqliteTable(
  'series',
  {
    id: rowId(),
    customerId: integer().references(() => customers.id),
    frequency: text({ enum: recurringFrequencies }).notNull(),
    customDays: integer(),
    /** Where the present rule begins. Visits before it may have followed another. */
    startDate: text().notNull(),
    endDate: text(),
    /** Dates up to this one have been made, whatever became of their jobs. */
    madeThrough: text().notNull(),
    template: text({ mode: 'json' }).$type<SeriesTemplate>().notNull(),
    /** Dates that went by without a job, until a dispatcher has seen them. */
    missedDates: text({ mode: 'json' }).$type<string[]>(),
    /** A stopped series books nothing, and its end is its last visit, wherever that is moved. */
    stoppedAt: text(),
  },
  (table) => [check('series_frequency', oneOf(table.frequency, recurringFrequencies))],
);
export type SeriesRow = typeof series.$inferSelect;

/** How far a series has passed over dates because the clock said that they had gone by. The clock may have been wrong. */
export const seriesGaps = sqliteTable('series_gaps', {
  seriesId: integer()
    .primaryKey()
    .references(() => series.id),
  lastDate: text().notNull(),
});
