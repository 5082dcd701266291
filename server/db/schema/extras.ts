import { sql } from 'drizzle-orm';
import { check, index, integer, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { boolean, oneOf, rowId } from './columns.ts';
import { fees } from './fees.ts';
import { jobs } from './jobs.ts';
import { users } from './users.ts';

/** A fee that a person put on a job, with the name and price that it had then. */
export const extras = sqliteTable(
  'extras',
  {
    id: rowId(),
    /** Made where the extra is added, so that a phone can name it before it has been sent. */
    uuid: text().notNull().unique(),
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

const lateExtraStatuses = ['waiting', 'accepted', 'waived', 'withdrawn'] as const;

/** An extra that its job could not take, or a new quantity for one that was billed. It is on no bill while it waits. */
export const lateExtras = sqliteTable(
  'late_extras',
  {
    id: rowId(),
    uuid: text().notNull().unique(),
    /** Null for a job that a restore has lost, which `jobSummary` then describes. */
    jobId: integer().references(() => jobs.id),
    jobSummary: text(),
    /** Null for a fee that a restore has lost. */
    feeId: integer().references(() => fees.id),
    name: text().notNull(),
    cents: integer(),
    percent: real(),
    /** 0 takes a billed extra back. */
    quantity: integer().notNull(),
    addedById: integer().references(() => users.id),
    addedAt: text().notNull(),
    status: text({ enum: lateExtraStatuses }).notNull().default('waiting'),
    settledAt: text(),
    settledById: integer().references(() => users.id),
  },
  (late) => [
    index('late_extras_job').on(late.jobId),
    index('late_extras_status').on(late.status),
    check('late_extras_status', oneOf(late.status, lateExtraStatuses)),
    check('late_extras_quantity', sql`${late.quantity} >= 0`),
  ],
);
export type LateExtraRow = typeof lateExtras.$inferSelect;
