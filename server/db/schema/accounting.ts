import { check, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { ClosingStep } from '#shared/schemas/money/accounting.ts';
import { oneOf, rowId } from './columns.ts';
import { users } from './users.ts';

const closingKinds = ['closed', 'reopened'] as const;

/** Each closing and reopening of a month, as a move of the lock date. The date itself is in the settings. */
export const monthClosings = sqliteTable(
  'month_closings',
  {
    id: rowId(),
    kind: text({ enum: closingKinds }).notNull(),
    lockBefore: text(),
    lockAfter: text().notNull(),
    reason: text(),
    leftOpen: text({ mode: 'json' }).$type<ClosingStep[]>().notNull(),
    createdAt: text().notNull(),
    createdById: integer().references(() => users.id),
  },
  (closing) => [check('month_closings_kind', oneOf(closing.kind, closingKinds))],
);
