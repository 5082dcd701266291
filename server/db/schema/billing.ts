import { sql } from 'drizzle-orm';
import { check, index, integer, primaryKey, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { fromChargeLine, toChargeLine } from '#shared/rules/money/bill-lines.ts';
import type { BillLine } from '#shared/rules/money/draft-bill.ts';
import type { ReopenedBill } from '#shared/rules/money/reopened-bill.ts';
import type { ChargeLine } from '#shared/schemas/money/billing/charges.ts';
import { quickBooksFormats } from '#shared/schemas/money/quickbooks.ts';
import { chargeKinds, type TaxableKind } from '#shared/values/charge-kinds.ts';
import { toAmount } from '#shared/values/money.ts';
import { oneOf, rowId } from './columns.ts';
import { jobs } from './jobs.ts';
import { files } from './system.ts';
import { taxes } from './taxes.ts';
import { users } from './users.ts';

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
    /** The clerk's description, and the figures behind a line that was left as worked out. */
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

/** Each rate that was in force when a job was billed. A rate that typed tax stood in for has no row. */
export const billedTaxes = sqliteTable(
  'billed_taxes',
  {
    jobId: integer()
      .notNull()
      .references(() => jobs.id, { onDelete: 'cascade' }),
    taxId: integer()
      .notNull()
      .references(() => taxes.id),
    percent: real().notNull(),
    kinds: text({ mode: 'json' }).$type<TaxableKind[]>(),
    /** The lines that it covers, less their share of any discount. */
    salesCents: integer().notNull(),
    taxCents: integer().notNull(),
  },
  (billed) => [primaryKey({ columns: [billed.jobId, billed.taxId] })],
);

/** The jobs that were billed no tax because their customer was exempt. */
export const billedExemptions = sqliteTable('billed_exemptions', {
  jobId: integer()
    .primaryKey()
    .references(() => jobs.id, { onDelete: 'cascade' }),
  reason: text(),
});

/** What a clerk had made of a job's bill, from its reopening until it is billed again. */
export const reopenedBills = sqliteTable('reopened_bills', {
  jobId: integer()
    .primaryKey()
    .references(() => jobs.id, { onDelete: 'cascade' }),
  bill: text({ mode: 'json' }).$type<ReopenedBill>().notNull(),
});

/** The jobs of an invoice as QuickBooks got them. An invoice is here only while it differs from that. */
export const invoicesAsExported = sqliteTable(
  'invoices_as_exported',
  {
    invoiceNumber: text().notNull(),
    jobId: integer()
      .notNull()
      .references(() => jobs.id, { onDelete: 'cascade' }),
    customerId: integer(),
    billedCents: integer().notNull(),
    taxCents: integer().notNull(),
    exportedAt: text().notNull(),
  },
  (sent) => [
    primaryKey({ columns: [sent.invoiceNumber, sent.jobId] }),
    index('invoices_as_exported_job').on(sent.jobId),
  ],
);

export const quickBooksExports = sqliteTable('quickbooks_exports', {
  id: rowId(),
  createdAt: text().notNull(),
  createdById: integer().references(() => users.id),
  format: text({ enum: quickBooksFormats }).notNull(),
  /** Of the download, without its extension. */
  name: text().notNull(),
  invoiceNumbers: text({ mode: 'json' }).$type<string[]>().notNull(),
  totalCents: integer().notNull(),
  /** The text of each file. It comes last, so that a list of exports does not read it. */
  files: text({ mode: 'json' }).$type<string[]>().notNull(),
});
