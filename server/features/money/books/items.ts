import { and, eq, isNotNull, max, sql } from 'drizzle-orm';
import { negated, taxCentsOf, type Charge } from '#shared/rules/money/book-items.ts';
import { totalCents } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { rowInserter } from '#server/db/row-inserter.ts';
import {
  bookEntries,
  bookItems,
  isOwedJob,
  isWaitingItem,
  type EntryRow,
  type ItemRow,
} from '#server/db/schema/books.ts';
import { postEntry, type NewEntry } from './entries.ts';

/** With an `id`, it is a row that waits. */
export type NewItem = Charge &
  Pick<ItemRow, 'kind' | 'day'> &
  Partial<Pick<ItemRow, 'id' | 'siteId' | 'jobId' | 'rentId' | 'boxId'>> &
  Partial<Pick<ItemRow, 'fromDay' | 'untilDay' | 'facts' | 'creditsItemId'>>;

const byId = sql.placeholder('id');

const statements = prepared((db) => {
  const select = () => db.select().from(bookItems);
  return {
    insert: rowInserter(db, bookItems),
    ofEntry: select().where(eq(bookItems.entryId, byId)).orderBy(bookItems.position).prepare(),
    ofJob: select().where(eq(bookItems.jobId, byId)).orderBy(bookItems.id).prepare(),
    owedJob: select()
      .where(and(eq(bookItems.jobId, byId), isOwedJob))
      .prepare(),
    waiting: select()
      .where(and(eq(bookItems.customerId, byId), isWaitingItem))
      .orderBy(bookItems.day, bookItems.id)
      .prepare(),
    lastTakenBack: db
      .select({ date: max(bookEntries.date) })
      .from(bookItems)
      .innerJoin(bookEntries, eq(bookEntries.id, bookItems.entryId))
      .where(and(inJsonList(bookItems.jobId, 'jobIds'), isNotNull(sql`+${bookItems.creditsItemId}`)))
      .prepare(),
  };
});

export const itemsOf = (db: Db, { id }: Pick<EntryRow, 'id'>) => statements(db).ofEntry.all({ id });

export const waitingItemsOf = (db: Db, customerId: number) => statements(db).waiting.all({ id: customerId });

/** A job is in the books while it has this item, invoiced or not. */
export const owedItemOf = (db: Db, jobId: number) => statements(db).owedJob.get({ id: jobId });

/** The last day on which a charge of these jobs was taken back. Billed again before it, one is owed twice for a while. */
export const lastTakenBackOn = (db: Db, jobIds: number[]) =>
  statements(db).lastTakenBack.get({ jobIds: JSON.stringify(jobIds) })?.date;

/** Neither taken back, nor the taking back of another. */
export const isStanding = (item: ItemRow) => item.creditedById === null && item.creditsItemId === null;

/** A job's charges and their adjustments, as they stand. */
export const itemsOfJob = (db: Db, jobId: number) =>
  statements(db)
    .ofJob.all({ id: jobId })
    .filter((item) => isStanding(item) && (item.kind === 'job' || item.kind === 'adjustment'));

export const centsOfItems = (items: Charge[]) => totalCents(items.flatMap(({ lines }) => lines));

type Place = Pick<ItemRow, 'customerId'> & Partial<Pick<ItemRow, 'isWaiting' | 'entryId' | 'position'>>;

function insertItem(db: Db, item: NewItem, place: Place) {
  const { kind, day, siteId, jobId, rentId, fromDay, untilDay, facts, creditsItemId, lines, taxes, exemptCents } = item;
  const about = { kind, day, siteId, jobId, rentId, boxId: item.boxId, fromDay, untilDay, facts, creditsItemId };
  const money = { lines, taxes, exemptCents, cents: totalCents(lines), taxCents: taxCentsOf(lines) };
  return statements(db).insert({ ...about, ...money, ...place });
}

/** Puts an item by for the customer's next invoice. */
export const addWaitingItem = (db: Db, customerId: number, item: NewItem) => ({
  ...item,
  id: insertItem(db, item, { customerId, isWaiting: true }),
});

/** For items of $0 that no invoice will come for. */
export function stopWaiting(db: Db, items: { id: number }[]) {
  for (const { id } of items) db.update(bookItems).set({ isWaiting: false }).where(eq(bookItems.id, id)).run();
}

export const removeUnissuedItem = (db: Db, { id }: ItemRow) => db.delete(bookItems).where(eq(bookItems.id, id)).run();

/** The item that takes an issued one back. */
export const creditOf = ({ id, ...item }: ItemRow): NewItem => ({ ...item, ...negated(item), creditsItemId: id });

/** Posts an entry that is the sum of its items. */
export function postWithItems(context: Context, entry: Omit<NewEntry, 'cents'>, items: NewItem[]) {
  const { db } = context;
  const lines = items.flatMap((item) => item.lines);
  const sums = { cents: totalCents(lines), taxCents: taxCentsOf(lines), itemCount: items.length };
  const posted = postEntry(context, { ...entry, ...sums });

  items.forEach((item, position) => {
    const { id, facts, creditsItemId } = item;
    const place = { entryId: posted.id, position, isWaiting: false };
    if (id)
      db.update(bookItems)
        .set({ ...place, facts })
        .where(eq(bookItems.id, id))
        .run();
    else insertItem(db, item, { ...place, customerId: posted.customerId });
    if (creditsItemId)
      db.update(bookItems).set({ creditedById: posted.id }).where(eq(bookItems.id, creditsItemId)).run();
  });
  return posted;
}
