import { z } from 'zod';
import { AppError } from '#shared/errors.ts';
import type { BooksStatus } from '#shared/schemas/money/books.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { bookEntries, bookItems } from '#server/db/schema/books.ts';
import { readSettings } from '#server/db/settings.ts';
import { storedValue } from '#server/db/stored-values.ts';

/** Set by a restore, which may have lost invoices whose numbers customers hold. */
export const issuingPause = storedValue(
  'issuingPause',
  z.object({ since: z.string().nullable() }).default({ since: null }),
);

const statements = prepared((db) => ({
  anyEntry: db.select({ id: bookEntries.id }).from(bookEntries).limit(1).prepare(),
  anyItem: db.select({ id: bookItems.id }).from(bookItems).limit(1).prepare(),
}));

export const isInvoicingOn = (db: Db) => readSettings(db).invoicing.enabled;

export const isIssuingPaused = (db: Db) => issuingPause.read(db).since !== null;

/** Switching invoicing off keeps new jobs out of the books. What is in them can still be invoiced and paid. */
export const areBooksInUse = (db: Db) =>
  Boolean(statements(db).anyEntry.get() ?? statements(db).anyItem.get()) || isInvoicingOn(db);

export function requireBooks(db: Db) {
  if (!areBooksInUse(db)) throw new AppError('not_configured', { reason: 'books.problems.off' });
}

export function showStatus(db: Db): BooksStatus {
  const { enabled, lockedThrough, termsDays } = readSettings(db).invoicing;
  return {
    isEnabled: enabled,
    isInUse: areBooksInUse(db),
    lockedThrough,
    termsDays,
    isIssuingPaused: isIssuingPaused(db),
  };
}
