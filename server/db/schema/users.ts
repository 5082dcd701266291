import { sql } from 'drizzle-orm';
import { check, index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { roles } from '#shared/permissions.ts';
import { oneOf, rowId } from './columns.ts';

export const users = sqliteTable(
  'users',
  {
    id: rowId(),
    name: text().notNull(),
    username: text().notNull(),
    role: text({ enum: roles }).notNull(),
    /** Never set on a driver. */
    alsoDrives: integer({ mode: 'boolean' }).notNull().default(false),
    passwordHash: text().notNull(),
    samsaraDriverId: text(),
    lastSyncAt: text(),
    createdAt: text().notNull(),
    deletedAt: text(),
  },
  (table) => [
    uniqueIndex('users_username')
      .on(table.username)
      .where(sql`deleted_at is null`),
    check('users_role', oneOf(table.role, roles)),
  ],
);
export type UserRow = typeof users.$inferSelect;

export const sessions = sqliteTable(
  'sessions',
  {
    tokenHash: text().primaryKey(),
    userId: integer()
      .notNull()
      .references(() => users.id),
    lastUsedAt: text().notNull(),
  },
  (table) => [index('sessions_user').on(table.userId)],
);
