import { eq, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { END_OF_TIME, type EntryKind } from '#shared/values/book-kinds.ts';
import { userIdOf, type Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { rowInserter } from '#server/db/row-inserter.ts';
import { bookEntries, type EntryRow } from '#server/db/schema/books.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findCustomer, restoreCustomer } from '#server/features/records/customers/index.ts';

export type NewEntry = Omit<typeof bookEntries.$inferInsert, 'id' | 'createdAt' | 'createdById' | 'settledOn'>;

const byId = sql.placeholder('id');

const statements = prepared((db) => ({
  insert: rowInserter(db, bookEntries),
  one: db.select().from(bookEntries).where(eq(bookEntries.id, byId)).prepare(),
  corrections: db.select().from(bookEntries).where(eq(bookEntries.correctsId, byId)).orderBy(bookEntries.id).prepare(),
}));

export const findEntry = (db: Db, id: number) => statements(db).one.get({ id });

/** Given `kinds`, an entry of another kind is not found. */
export function requireEntry(db: Db, id: number, kinds?: readonly EntryKind[]) {
  const entry = findEntry(db, id);
  if (!entry || (kinds && !kinds.includes(entry.kind))) throw new AppError('entry_not_found');
  return entry;
}

/** Its void or reversal, and the credit notes that name it. */
export const correctionsOf = (db: Db, { id }: EntryRow) => statements(db).corrections.all({ id });

export const cancellationOf = (db: Db, entry: EntryRow) =>
  correctionsOf(db, entry).find(({ kind }) => kind === 'void' || kind === 'reversal');

export function requireStanding(db: Db, entry: EntryRow) {
  if (cancellationOf(db, entry)) throw new AppError('already_void');
}

/** The one way into the books. */
export function postEntry(context: Context, entry: NewEntry) {
  const { db, actor, now } = context;
  // A check can bounce after its customer was deleted, and nobody may owe unseen.
  if (!findCustomer(db, entry.customerId)) restoreCustomer(context, entry.customerId);
  const id = statements(db).insert({
    ...entry,
    createdAt: now.toISOString(),
    createdById: userIdOf(actor),
    settledOn: entry.cents === 0 ? entry.date : END_OF_TIME,
  });
  const { kind, customerId, date, cents, number, correctsId } = entry;
  const after = { customerId, date, cents, number, correctsId };
  recordEvent(context, { entity: 'book-entry', entityId: id, kind: `${kind}-posted`, after });
  const posted = requireEntry(db, id);
  context.hooks.books.posted(context, posted);
  return posted;
}
