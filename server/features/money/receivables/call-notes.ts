import { desc, eq } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import type { CallNoteInput } from '#shared/schemas/money/receivables.ts';
import { daysBetween } from '#shared/values/dates.ts';
import { userIdOf, type Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { callNotes } from '#server/db/schema/receivables.ts';
import { users } from '#server/db/schema/users.ts';
import { requireBooks, todayIn } from '#server/features/money/books/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireCustomer } from '#server/features/records/customers/index.ts';
import type { CustomerMerge } from '#server/table-rules.ts';

/** A mistyped year would keep the customer at the bottom of the call list for good. */
const MAX_DAYS_AHEAD = 180;

const selectNotes = prepared((db) => {
  const { id, customerId, note, promisedDate, createdAt } = callNotes;
  return db
    .select({ id, customerId, note, promisedDate, createdAt, createdByName: users.name })
    .from(callNotes)
    .leftJoin(users, eq(users.id, callNotes.createdById))
    .where(inJsonList(customerId, 'ids'))
    .orderBy(desc(id))
    .prepare();
});

/** The latest first. */
export const callNotesOf = (db: Db, customerIds: number[]) => selectNotes(db).all({ ids: JSON.stringify(customerIds) });

export function requireCallNote(db: Db, customerId: number, id: number) {
  const found = callNotesOf(db, [requireCustomer(db, customerId).id]).find((call) => call.id === id);
  if (!found) throw new AppError('not_found');
  return found;
}

export function addCallNote(context: Context, customerId: number, input: CallNoteInput) {
  const { db, actor, now } = context;
  requireCustomer(db, customerId);
  requireBooks(db);
  const daysAhead = input.promisedDate ? daysBetween(todayIn(context), input.promisedDate) : 0;
  if (daysAhead < 0 || daysAhead > MAX_DAYS_AHEAD) {
    throw invalidField('promisedDate', { key: 'receivables.notes.promiseRange', values: { days: MAX_DAYS_AHEAD } });
  }

  const { id } = db
    .insert(callNotes)
    .values({ ...input, customerId, createdAt: now.toISOString(), createdById: userIdOf(actor) })
    .returning()
    .get();
  recordEvent(context, { entity: 'customer', entityId: customerId, kind: 'call-noted', after: input });
  return requireCallNote(db, customerId, id);
}

export function deleteCallNote(context: Context, customerId: number, id: number) {
  const before = requireCallNote(context.db, customerId, id);
  context.db.delete(callNotes).where(eq(callNotes.id, id)).run();
  recordEvent(context, { entity: 'customer', entityId: customerId, kind: 'call-note-deleted', before });
}

export function moveCallNotes({ db }: Context, { fromId, toId }: CustomerMerge) {
  db.update(callNotes).set({ customerId: toId }).where(eq(callNotes.customerId, fromId)).run();
}
