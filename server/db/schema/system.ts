import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { rowId } from './columns.ts';
import { users } from './users.ts';

/** Single JSON values: the settings, the data epoch, and what a feature must remember between starts. */
export const storedValues = sqliteTable('stored_values', {
  key: text().primaryKey(),
  value: text({ mode: 'json' }).notNull(),
});

export const events = sqliteTable(
  'events',
  {
    id: rowId(),
    entity: text().notNull(),
    entityId: integer(),
    kind: text().notNull(),
    /** Null when Hauldesk itself or its command line acted. */
    actorId: integer().references(() => users.id),
    occurredAt: text().notNull(),
    receivedAt: text().notNull(),
    before: text({ mode: 'json' }).$type<Record<string, unknown>>(),
    after: text({ mode: 'json' }).$type<Record<string, unknown>>(),
  },
  (table) => [index('events_entity').on(table.entity, table.entityId)],
);

export const idempotencyKeys = sqliteTable(
  'idempotency_keys',
  {
    userId: integer()
      .notNull()
      .references(() => users.id),
    key: text().notNull(),
    fingerprint: text().notNull(),
    status: integer().notNull(),
    body: text({ mode: 'json' }),
    createdAt: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.key] }), index('idempotency_keys_age').on(table.createdAt)],
);

/** One row for each file in `files/`, written only once the file is safely there. */
export const files = sqliteTable('files', {
  hash: text().primaryKey(),
  mimeType: text().notNull(),
  bytes: integer().notNull(),
  createdAt: text().notNull(),
});
