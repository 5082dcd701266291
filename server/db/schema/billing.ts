import { sql } from 'drizzle-orm';
import { check, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { fromChargeLine, toChargeLine } from '#shared/rules/money/bill-lines.ts';
import type { BillLine } from '#shared/rules/money/draft-bill.ts';
import { chargeKinds, type ChargeLine } from '#shared/schemas/money/billing/charges.ts';
import { toAmount } from '#shared/values/money.ts';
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

// `details` is stored as the API sends it, with its rate as text.
export const toLineRows = (jobId: number, lines: BillLine[]) =>
  lines.map((line, position) => {
    const { kind, amount, ...details } = toChargeLine(line);
    return { jobId, position, kind, amountCents: line.cents, details };
  });

export const fromLineRow = ({ kind, amountCents, details }: typeof chargeLines.$inferSelect) =>
  fromChargeLine({ kind, amount: toAmount(amountCents), ...details });
