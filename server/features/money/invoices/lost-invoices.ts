// A restore forgets the invoices that were issued after its backup, but customers still hold their numbers.
import { and, eq, gt, sql } from 'drizzle-orm';
import { z } from 'zod';
import { lostInvoice, type LostInvoice } from '#shared/schemas/money/invoices.ts';
import { toAmount } from '#shared/values/money.ts';
import { connect, inTransaction, type Db } from '#server/db/connection.ts';
import { lastInvoiceNumber } from '#server/db/invoice-numbers.ts';
import { bookEntries, isInvoice } from '#server/db/schema/books.ts';
import { customers } from '#server/db/schema/customers.ts';
import { users } from '#server/db/schema/users.ts';
import { mergeSettings, readSettings, storedSettings } from '#server/db/settings.ts';
import { storedValue } from '#server/db/stored-values.ts';
import { areBooksInUse, isIssuingPaused, issuingPause } from '#server/features/money/books/index.ts';

export const nothingLost = { isComplete: true, lastNumber: 0, invoices: [] };

/** What is known of them, until issuing is resumed. `lastNumber` is the highest that was issued or passed over. */
export const lostInvoices = storedValue(
  'lostInvoices',
  z.object({ isComplete: z.boolean(), lastNumber: z.int(), invoices: z.array(lostInvoice) }).default(nothingLost),
);

const companySince = (db: Db) => db.select().from(users).orderBy(users.id).limit(1).get()?.createdAt;

function invoicesAfter(db: Db, last: number): LostInvoice[] {
  const { sequence, date, cents } = bookEntries;
  const isVoid = sql`exists (select 1 from book_entries as void
    where void.corrects_id = book_entries.id and void.kind in ('void', 'reversal'))`.mapWith(Boolean);
  return db
    .select({ number: sql<number>`${sequence}`, customerName: customers.name, date, cents, isVoid })
    .from(bookEntries)
    .innerJoin(customers, eq(customers.id, bookEntries.customerId))
    .where(and(isInvoice, gt(sequence, last)))
    .all()
    .map(({ cents: total, ...invoice }) => ({ ...invoice, total: toAmount(total) }));
}

/** Undefined where there is no database, or it is damaged, or from before there were invoices. */
function readReplaced(file: string, last: number) {
  let db: Db | undefined;
  try {
    db = connect(file, { readonly: true });
    // It may itself have been restored, and not yet have caught up.
    const earlier = lostInvoices.read(db);
    return {
      companySince: companySince(db),
      isInUse: areBooksInUse(db) || isIssuingPaused(db),
      isComplete: earlier.isComplete,
      lastNumber: Math.max(lastInvoiceNumber(db), earlier.lastNumber),
      invoices: [...earlier.invoices, ...invoicesAfter(db, last)],
    };
  } catch {
    return undefined;
  } finally {
    db?.$client.close();
  }
}

/** Pauses issuing in a restored database that is about to take the place of `replacedFile`, if either has books. */
export function pauseAfterRestore(db: Db, replacedFile: string, now: Date) {
  const last = lastInvoiceNumber(db);
  const replaced = readReplaced(replacedFile, last);
  if (!areBooksInUse(db) && !isIssuingPaused(db) && !replaced?.isInUse) return;

  // A new PC's empty database, or another company's, says nothing of what this company issued.
  const witness = replaced?.companySince === companySince(db) ? replaced : undefined;
  const earlier = lostInvoices.read(db);
  const byNumber = new Map([...earlier.invoices, ...(witness?.invoices ?? [])].map((lost) => [lost.number, lost]));
  const invoices = [...byNumber.values()]
    .filter(({ number }) => number > last)
    .toSorted((one, other) => one.number - other.number);

  inTransaction(db, () => {
    issuingPause.write(db, { since: now.toISOString() });
    lostInvoices.write(db, {
      // Data that is behind the backup is an old copy, and work has gone on elsewhere.
      isComplete: witness !== undefined && witness.isComplete && witness.lastNumber >= last,
      lastNumber: Math.max(earlier.lastNumber, witness?.lastNumber ?? 0),
      invoices,
    });
    // The backup may be from before the first number was chosen.
    if (last === 0 && invoices[0]) {
      storedSettings.write(db, mergeSettings(readSettings(db), { invoicing: { nextNumber: invoices[0].number } }));
    }
  });
}
