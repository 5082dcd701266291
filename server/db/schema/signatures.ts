import { check, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { languages } from '#shared/texts.ts';
import { oneOf, rowId } from './columns.ts';
import { customers, sites } from './customers.ts';
import { jobs } from './jobs.ts';
import { users } from './users.ts';

/** A customer's signature. Triggers let only a merge change it, and that only its customer and site. */
export const signatures = sqliteTable(
  'signatures',
  {
    id: rowId(),
    /** Null for a job that a restore has lost. */
    jobId: integer().references(() => jobs.id),
    jobUuid: text().notNull(),
    /** With `siteId`, where it was given, wherever the job has gone since. Null if a restore has lost that place. */
    customerId: integer().references(() => customers.id),
    siteId: integer().references(() => sites.id),
    /** As the signer saw it. */
    address: text(),
    signerName: text().notNull(),
    signature: text().notNull(),
    /** The words themselves, so that no edit or restore can come between a signature and what it agreed to. */
    terms: text().notNull(),
    language: text({ enum: languages }).notNull(),
    signedAt: text().notNull(),
    receivedAt: text().notNull(),
    gpsLocation: text(),
    takenById: integer()
      .notNull()
      .references(() => users.id),
  },
  (table) => [
    index('signatures_job').on(table.jobId),
    index('signatures_job_uuid').on(table.jobUuid),
    index('signatures_customer').on(table.customerId),
    index('signatures_site').on(table.siteId, table.signedAt),
    check('signatures_language', oneOf(table.language, languages)),
  ],
);
export type SignatureRow = typeof signatures.$inferSelect;
