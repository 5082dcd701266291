import { sql } from 'drizzle-orm';
import { check, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { chargeKinds, type ChargeLine } from '#shared/schemas/money/billing/charges.ts';
import { oneOf, rowId } from './columns.ts';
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

/** What a reconciled job was billed, as the clerk left it. */
export const chargeLines = sqliteTable(
  'charge_lines',
  {
    jobId: integer()
      .notNull()
      .references(() => jobs.id, { onDelete: 'cascade' }),
    position: integer().notNull(),
    kind: text({ enum: chargeKinds }).notNull(),
    amountCents: integer().notNull(),
    /** The clerk's description, and the figures behind an overage that was left as worked out. */
    details: text({ mode: 'json' }).$type<Omit<ChargeLine, 'kind' | 'amount'>>().notNull(),
  },
  (line) => [
    primaryKey({ columns: [line.jobId, line.position] }),
    check('charge_lines_kind', oneOf(line.kind, chargeKinds)),
    check('charge_lines_sign', sql`iif(${line.kind} = 'discount', ${line.amountCents} <= 0, ${line.amountCents} >= 0)`),
  ],
);
