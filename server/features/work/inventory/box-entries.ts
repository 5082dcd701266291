import { and, count, desc, eq, sql } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import type { BoxEntry, BoxOnSiteInput, ReturnInput } from '#shared/schemas/work/inventory.ts';
import { addDays, dayAt } from '#shared/values/dates.ts';
import { instantAt } from '#shared/values/schedule.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import { boxEntries, boxStays, isStanding } from '#server/db/schema/inventory.ts';
import { materials } from '#server/db/schema/materials.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findCustomer, siteAt } from '#server/features/records/customers/index.ts';
import { requireMaterial } from '#server/features/records/materials/index.ts';
import { findSize } from '#server/features/records/prices/index.ts';
import { requireJob, saveJob, statusColumns } from '#server/features/work/jobs/index.ts';
import type { List } from '#server/http/paging.ts';
import type { CustomerMerge } from '#server/table-rules.ts';
import { withoutBlankMaterial } from './deployed-boxes.ts';
import { repriceHauls } from './follow-material.ts';
import { bookedPickups, plannedStays } from './forecast.ts';
import { changeBoxes } from './ledger.ts';

function selectEntries(db: Db) {
  return db
    .select({
      id: boxEntries.id,
      kind: boxEntries.kind,
      boxId: sql<number>`coalesce(${boxEntries.boxId}, -${boxEntries.id})`,
      customerId: boxEntries.customerId,
      customer: customers.name,
      address: sites.address,
      size: boxEntries.size,
      material: materials.name,
      date: boxEntries.day,
      note: boxEntries.note,
    })
    .from(boxEntries)
    .innerJoin(customers, eq(customers.id, boxEntries.customerId))
    .innerJoin(sites, eq(sites.id, boxEntries.siteId))
    .leftJoin(materials, eq(materials.id, boxEntries.materialId));
}

export function listEntries(db: Db): List<BoxEntry> {
  return {
    rows: ({ limit, offset }) =>
      selectEntries(db).orderBy(desc(boxEntries.id)).limit(limit).offset(offset).all().map(withoutBlankMaterial),
    count: () => db.select({ total: count() }).from(boxEntries).get()?.total ?? 0,
  };
}

function addEntry(context: Context, entry: typeof boxEntries.$inferInsert): BoxEntry {
  const { db, now, timeZone } = context;
  if (entry.day > dayAt(now, timeZone)) throw invalidField('date', 'inventory.entries.notInFuture');

  const { id } = db.insert(boxEntries).values(entry).returning().get();
  recordEvent(context, { entity: 'inventory', entityId: id, kind: 'entry-added', after: entry });
  changeBoxes(context, entry.customerId, entry.at);
  const record = selectEntries(db).where(eq(boxEntries.id, id)).get();
  if (!record) throw new AppError('not_found');
  return withoutBlankMaterial(record);
}

/** With no `arrivedAt` it counts from the start of its day, so that a pickup on that day finds it. */
export function addBoxOnSite(context: Context, input: BoxOnSiteInput, arrivedAt?: string) {
  const { db, timeZone } = context;
  const { customerId, address, date, note } = input;
  if (!findCustomer(db, customerId)) throw invalidField('customerId', 'errors.customer_not_found');
  const size = findSize(db, input.size)?.size;
  if (!size) throw invalidField('size', 'errors.size_not_found');
  const materialId = input.material ? requireMaterial(db, input.material).id : null;

  const site = siteAt(context, customerId, address);
  const at = arrivedAt ?? instantAt(date, timeZone).toISOString();
  const box = { customerId, siteId: site.id, size, materialId };
  const entry = addEntry(context, { kind: 'already-on-site', ...box, day: date, at, note });
  repriceHauls(context, { ...box, boxId: entry.boxId }, null);
  return entry;
}

/** It counts from the end of its day, or from now if that is today, and never from before the box was left. */
export function markReturned(context: Context, boxId: number, { date, note, cancelJobId }: ReturnInput) {
  const { db, now, timeZone } = context;
  const stay = db
    .select()
    .from(boxStays)
    .where(and(isStanding, eq(boxStays.boxId, boxId)))
    .get();
  if (!stay) throw new AppError('not_found', { reason: 'inventory.entries.notOnSite' });
  if (date < dayAt(stay.startedAt, timeZone)) throw invalidField('date', 'inventory.entries.beforeItArrived');
  if (cancelJobId) cancelPickup(context, boxId, cancelJobId);

  const endOfDayMs = instantAt(addDays(date, 1), timeZone).getTime() - 1;
  const at = new Date(Math.max(Math.min(endOfDayMs, now.getTime()), Date.parse(stay.startedAt))).toISOString();
  const { customerId, siteId, size } = stay;
  return addEntry(context, { kind: 'returned', customerId, siteId, size, boxId, day: date, at, note });
}

function cancelPickup(context: Context, boxId: number, jobId: number) {
  if (bookedPickups(plannedStays(context)).get(boxId)?.id !== jobId) {
    throw new AppError('conflict', { reason: { key: 'inventory.entries.notItsPickup', values: { id: jobId } } });
  }
  saveJob(context, requireJob(context, jobId), statusColumns(context, 'cancelled', context.now.toISOString()));
}

export function removeEntry(context: Context, id: number) {
  const entry = context.db.delete(boxEntries).where(eq(boxEntries.id, id)).returning().get();
  if (!entry) throw new AppError('not_found');
  recordEvent(context, { entity: 'inventory', entityId: id, kind: 'entry-removed', before: entry });
  changeBoxes(context, entry.customerId, entry.at);
}

export function mergeBoxEntries({ db }: Context, { fromId, toId, foldedSites }: CustomerMerge) {
  db.update(boxEntries).set({ customerId: toId }).where(eq(boxEntries.customerId, fromId)).run();
  for (const [oldSiteId, siteId] of foldedSites) {
    db.update(boxEntries).set({ siteId }).where(eq(boxEntries.siteId, oldSiteId)).run();
  }
}
