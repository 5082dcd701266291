import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { rowId } from './columns.ts';
import { jobs } from './jobs.ts';
import { files } from './system.ts';

export const documents = sqliteTable(
  'documents',
  {
    id: rowId(),
    jobId: integer()
      .notNull()
      .references(() => jobs.id, { onDelete: 'cascade' }),
    fileHash: text()
      .notNull()
      .references(() => files.hash),
    fileName: text().notNull(),
    createdAt: text().notNull(),
  },
  (table) => [index('documents_job').on(table.jobId)],
);
