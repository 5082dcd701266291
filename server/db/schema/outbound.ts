import { check, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Text } from '#shared/texts.ts';
import { outboundStatuses, type OutboundKind } from '#shared/values/outbound-kinds.ts';
import { oneOf, rowId } from './columns.ts';

/** Everything that must leave the PC, and what became of it. */
export const outbound = sqliteTable(
  'outbound',
  {
    id: rowId(),
    kind: text().$type<OutboundKind>().notNull(),
    /** The same cause gives the same key, and so only one row. */
    key: text().notNull().unique(),
    /** Only for showing. */
    recipient: text().notNull(),
    /** Whatever its kind's sender needs. */
    payload: text({ mode: 'json' }).notNull(),
    status: text({ enum: outboundStatuses }).notNull(),
    attempts: integer().notNull().default(0),
    problem: text({ mode: 'json' }).$type<Text>(),
    createdAt: text().notNull(),
    /** Null when nothing more will be tried unasked. */
    nextTryAt: text(),
    lastTryAt: text(),
    /** For news, which is of no use after this. */
    expiresAt: text(),
  },
  (table) => [
    index('outbound_status').on(table.status, table.nextTryAt),
    check('outbound_known_status', oneOf(table.status, outboundStatuses)),
  ],
);
export type OutboundRow = typeof outbound.$inferSelect;
