import { check, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { conflictCauses, conflictStatuses } from '#shared/schemas/dispatch/conflicts.ts';
import type { Work } from '#shared/schemas/dispatch/field-work.ts';
import { oneOf, rowId } from './columns.ts';
import { jobs } from './jobs.ts';
import { files } from './system.ts';
import { users } from './users.ts';

/** A driver's work on a job that changed while the phone was out of reach. */
export const conflicts = sqliteTable(
  'conflicts',
  {
    id: rowId(),
    jobId: integer().references(() => jobs.id),
    jobUuid: text().notNull(),
    /** The phone's description of a job that this database does not have. */
    jobSummary: text(),
    driverId: integer()
      .notNull()
      .references(() => users.id),
    cause: text({ enum: conflictCauses }).notNull(),
    status: text({ enum: conflictStatuses }).notNull().default('open'),
    createdAt: text().notNull(),
    settledAt: text(),
    settledById: integer().references(() => users.id),
  },
  (table) => [
    index('conflicts_status').on(table.status),
    index('conflicts_job').on(table.jobId),
    index('conflicts_driver').on(table.driverId),
    check('conflicts_status', oneOf(table.status, conflictStatuses)),
  ],
);
export type ConflictRow = typeof conflicts.$inferSelect;

export const conflictActions = sqliteTable(
  'conflict_actions',
  {
    id: rowId(),
    conflictId: integer()
      .notNull()
      .references(() => conflicts.id),
    work: text({ mode: 'json' }).$type<Work>().notNull(),
    fileHash: text().references(() => files.hash),
    receivedAt: text().notNull(),
  },
  (table) => [index('conflict_actions_conflict').on(table.conflictId)],
);
