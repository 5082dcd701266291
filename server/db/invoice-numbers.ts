import { and, eq, max, sql } from 'drizzle-orm';
import { prepared, type Db } from './connection.ts';
import { bookEntries, isInvoice, numberGaps } from './schema/books.ts';
import { readSettings } from './settings.ts';

const statements = prepared((db) => ({
  lastIssued: db
    .select({ number: max(bookEntries.sequence) })
    .from(bookEntries)
    .where(isInvoice)
    .prepare(),
  lastSkipped: db
    .select({ number: max(numberGaps.last) })
    .from(numberGaps)
    .prepare(),
  numbered: db
    .select({ id: bookEntries.id })
    .from(bookEntries)
    .where(and(eq(bookEntries.number, sql.placeholder('number')), sql`+${isInvoice}`))
    .prepare(),
}));

/** The last that was issued or passed over. 0 before the first. */
export function lastInvoiceNumber(db: Db) {
  const { lastIssued, lastSkipped } = statements(db);
  return Math.max(lastIssued.get()?.number ?? 0, lastSkipped.get()?.number ?? 0);
}

/** The setting says only where the numbers start. A number that an imported invoice has is passed over. */
export function nextInvoiceNumber(db: Db) {
  const last = lastInvoiceNumber(db);
  let next = last ? last + 1 : readSettings(db).invoicing.nextNumber;
  while (statements(db).numbered.get({ number: String(next) })) next += 1;
  return next;
}
