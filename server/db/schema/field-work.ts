import { sql } from 'drizzle-orm';
import { check, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Report } from '#shared/schemas/dispatch/field-work.ts';
import { paymentMethods } from '#shared/values/job-kinds.ts';
import { boolean, notNegative, rowId } from './columns.ts';
import { conflicts } from './conflicts.ts';
import { jobs } from './jobs.ts';
import { users } from './users.ts';

/** A job bears one report, and a conflict holds its own. Every other is here. */
export const setAsideReports = sqliteTable(
  'set_aside_reports',
  {
    id: rowId(),
    jobId: integer()
      .notNull()
      .references(() => jobs.id),
    authorId: integer().references(() => users.id),
    report: text({ mode: 'json' }).$type<Report>().notNull(),
    setAsideAt: text().notNull(),
  },
  (table) => [index('set_aside_reports_job').on(table.jobId)],
);

/** Money taken on a job, whatever became of the report. An amount never changes: it is reversed and replaced. */
export const collections = sqliteTable(
  'collections',
  {
    id: rowId(),
    /** Null while the job is lost. */
    jobId: integer().references(() => jobs.id),
    /** Set when it came with late work. */
    conflictId: integer().references(() => conflicts.id),
    /** Who has the money. On a job with no driver it is null, or with cash-ups in use whoever entered it. */
    driverId: integer().references(() => users.id),
    cents: integer().notNull(),
    /** How the customer was to pay, as far as the driver knew. */
    method: text({ enum: paymentMethods }),
    collectedAt: text().notNull(),
    receivedAt: text().notNull(),
    /** The one that the job's `collectedCents` shows. */
    isOnJob: boolean(),
    replacesId: integer(),
    reversedAt: text(),
    reversedById: integer().references(() => users.id),
  },
  (table) => [
    index('collections_job').on(table.jobId),
    index('collections_conflict')
      .on(table.conflictId)
      .where(sql`conflict_id is not null`),
    uniqueIndex('collections_replaces')
      .on(table.replacesId)
      .where(sql`replaces_id is not null`),
    check('collections_amount', notNegative(table.cents)),
  ],
);
export type CollectionRow = typeof collections.$inferSelect;

/** Photos that were removed on a phone. The removal may pass its photo, whose upload can still land. */
export const withdrawnPhotos = sqliteTable(
  'withdrawn_photos',
  {
    jobId: integer()
      .notNull()
      .references(() => jobs.id, { onDelete: 'cascade' }),
    userId: integer()
      .notNull()
      .references(() => users.id),
    step: text().notNull(),
    takenAt: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.jobId, table.userId, table.step, table.takenAt] })],
);
