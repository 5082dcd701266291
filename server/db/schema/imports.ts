import { check, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { oneOf, rowId } from './columns.ts';
import { users } from './users.ts';

const importKinds = ['customers', 'jobs'] as const;
const importStatuses = ['running', 'finished', 'undone'] as const;

export const imports = sqliteTable(
  'imports',
  {
    id: rowId(),
    kind: text({ enum: importKinds }).notNull(),
    status: text({ enum: importStatuses }).notNull(),
    fileName: text().notNull(),
    created: integer().notNull().default(0),
    skipped: integer().notNull().default(0),
    userId: integer().references(() => users.id),
    startedAt: text().notNull(),
    finishedAt: text(),
  },
  (table) => [
    check('imports_kind', oneOf(table.kind, importKinds)),
    check('imports_status', oneOf(table.status, importStatuses)),
  ],
);
