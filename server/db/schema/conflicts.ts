import { check, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { oneOf, rowId } from './columns.ts';
import { jobs } from './jobs.ts';
import { files } from './system.ts';
import { users } from './users.ts';

const conflictStatuses = ['open', 'accepted', 'dismissed'] as const;

/** A driver's work on a job that changed while the phone was out of reach. */
export const conflicts = sqliteTable(
  'conflicts',
  {
    id: rowId(),
    jobId: integer().references(() => jobs.id),
    jobKey: text().notNull(),
    driverId: integer()
      .notNull()
      .references(() => users.id),
    cause: text().notNull(),
    status: text({ enum: conflictStatuses }).notNull().default('open'),
    createdAt: text().notNull(),
    settledAt: text(),
    settledById: integer().references(() => users.id),
  },
  (table) => [
    index('conflicts_status').on(table.status),
    check('conflicts_status', oneOf(table.status, conflictStatuses)),
  ],
);

export const conflictActions = sqliteTable(
  'conflict_actions',
  {
    id: rowId(),
    conflictId: integer()
      .notNull()
      .references(() => conflicts.id),
    action: text({ mode: 'json' }).notNull(),
    fileHash: text().references(() => files.hash),
    occurredAt: text().notNull(),
    receivedAt: text().notNull(),
  },
  (table) => [index('conflict_actions_conflict').on(table.conflictId)],
);
