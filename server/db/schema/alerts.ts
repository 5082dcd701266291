import { sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { languages } from '#shared/texts.ts';
import { sessions } from './users.ts';

/** Where a phone's browser takes Web Push. It ends with the sign-in, so a phone that is handed on or revoked hears no more. */
export const pushSubscriptions = sqliteTable('push_subscriptions', {
  sessionKey: text()
    .primaryKey()
    .references(() => sessions.tokenHash, { onDelete: 'cascade' }),
  endpoint: text().notNull().unique(),
  p256dh: text().notNull(),
  auth: text().notNull(),
  language: text({ enum: languages }).notNull(),
  /** The changes that its last alert named, so that none rings twice. */
  told: text({ mode: 'json' }).$type<string[]>().notNull(),
});
export type PushSubscriptionRow = typeof pushSubscriptions.$inferSelect;
