import { blob, check, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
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

/** The rows that an import refused, as a CSV. Read again later, the same file might give other problems. */
export const importProblemFiles = sqliteTable('import_problem_files', {
  importId: integer()
    .primaryKey()
    .references(() => imports.id),
  requestHash: text().notNull(),
  rowCount: integer().notNull(),
  content: blob({ mode: 'buffer' }).notNull(),
});
