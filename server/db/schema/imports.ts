import { check, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { importKinds, importStatuses } from '#shared/schemas/upkeep/imports.ts';
import { oneOf, rowId } from './columns.ts';
import { users } from './users.ts';

export const imports = sqliteTable(
  'imports',
  {
    id: rowId(),
    kind: text({ enum: importKinds }).notNull(),
    status: text({ enum: importStatuses }).notNull(),
    fileName: text().notNull(),
    rowCount: integer().notNull().default(0),
    rowsDone: integer().notNull().default(0),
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
