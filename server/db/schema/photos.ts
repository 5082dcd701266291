import { sql } from 'drizzle-orm';
import { check, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { rowId } from './columns.ts';
import { jobs } from './jobs.ts';
import { files } from './system.ts';
import { users } from './users.ts';

export const photos = sqliteTable(
  'photos',
  {
    id: rowId(),
    jobId: integer()
      .notNull()
      .references(() => jobs.id, { onDelete: 'cascade' }),
    step: text().notNull(),
    fileHash: text().references(() => files.hash),
    /** Imported history links to Google Drive instead of having a file. */
    externalUrl: text(),
    takenAt: text().notNull(),
    receivedAt: text().notNull(),
    userId: integer().references(() => users.id),
    gpsLocation: text(),
  },
  (table) => [
    uniqueIndex('photos_job').on(table.jobId, table.step, table.fileHash),
    check('photos_source', sql`(${table.fileHash} is null) <> (${table.externalUrl} is null)`),
  ],
);
