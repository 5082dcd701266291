import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { jobs } from './jobs.ts';

/** The job that a row of a file made, or was skipped for. One job stands for at most one row of each file. */
export const importedRows = sqliteTable(
  'imported_rows',
  {
    /** The start of the file's hash. */
    file: text().notNull(),
    /** The sheet, the row and the service, since a rental's row gives two jobs. */
    place: text().notNull(),
    jobId: integer()
      .notNull()
      .references(() => jobs.id, { onDelete: 'cascade' }),
  },
  (table) => [
    primaryKey({ columns: [table.jobId, table.file] }),
    index('imported_rows_place').on(table.file, table.place),
  ],
);
