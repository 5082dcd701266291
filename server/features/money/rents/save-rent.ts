import { and, eq, isNull } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { without } from '#shared/rules/money/day-spans.ts';
import { daysOfRent } from '#shared/rules/money/rent.ts';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import type { NewRentPrice, RentChanges, RentInput } from '#shared/schemas/money/rents.ts';
import { addDays } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import type { Db } from '#server/db/connection.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import { rents } from '#server/db/schema/rents.ts';
import { requireBooks, todayIn } from '#server/features/money/books/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { canonicalSize } from '#server/features/records/prices/index.ts';
import { keepDaysLeftOff } from './days-left-off.ts';
import { requireRent, sequelOf, type SitedRent } from './find-rents.ts';
import { isBilled } from './rent-items.ts';

function customerIdAt(db: Db, siteId: number) {
  const site = db
    .select({ customerId: sites.customerId })
    .from(sites)
    .innerJoin(customers, eq(customers.id, sites.customerId))
    .where(and(eq(sites.id, siteId), isNull(sites.deletedAt), isNull(customers.deletedAt)))
    .get();
  if (!site) throw invalidField('siteId', 'errors.site_not_found');
  return site.customerId;
}

function sizeColumns(db: Db, typed: string) {
  const size = canonicalSize(db, typed);
  if (!sizeKey(size)) throw invalidField('size', 'validation.required');
  return { size, sizeKey: sizeKey(size) };
}

function requireInOrder({ fromDay, untilDay }: Pick<SitedRent, 'fromDay' | 'untilDay'>) {
  if (untilDay && untilDay < fromDay) throw invalidField('until', 'rents.problems.endsBeforeStart');
}

export function createRent(context: Context, { siteId, size, amount, period, timing, from, until = null }: RentInput) {
  const { db, now } = context;
  requireBooks(db);
  const customerId = customerIdAt(db, siteId);
  const columns = { siteId, ...sizeColumns(db, size), cents: amount, period, timing, fromDay: from, untilDay: until };
  requireInOrder(columns);
  keepDaysLeftOff(db, { ...columns, customerId }, daysOfRent(columns));
  const { id } = db
    .insert(rents)
    .values({ ...columns, createdAt: now.toISOString() })
    .returning()
    .get();
  recordEvent(context, { entity: 'rent', entityId: id, kind: 'created', after: columns });
  return requireRent(db, id);
}

/** These would work the past out anew. A first day only would for periods that count from it. */
function refuseRebilling(before: SitedRent, after: SitedRent) {
  if (after.cents !== before.cents) throw invalidField('amount', 'rents.problems.priceIsBilled');
  if (after.period !== before.period) throw invalidField('period', 'rents.problems.priceIsBilled');
  if (after.fromDay !== before.fromDay && after.period !== 'month')
    throw invalidField('from', 'rents.problems.startIsBilled');
}

/** The next bill run charges the days that it gains, and credits those that it loses. */
function updateRent(context: Context, id: number, { size, amount, period, timing, from, until }: RentChanges) {
  const { db } = context;
  const rent = requireRent(db, id);
  const sent = { ...(size && sizeColumns(db, size)), cents: amount, period, timing, fromDay: from, untilDay: until };
  const changed = differences(rent, sent);
  if (!changed) return rent;
  const after = { ...rent, ...changed.after };
  requireInOrder(after);
  if (isBilled(db, rent)) refuseRebilling(rent, after);
  // A removed site's rent stays as it was left.
  customerIdAt(db, rent.siteId);

  for (const [one, other] of [
    [rent, after],
    [after, rent],
  ] as const) {
    const common = one.sizeKey === other.sizeKey ? [daysOfRent(other)] : [];
    for (const days of without([daysOfRent(one)], common)) keepDaysLeftOff(db, one, days);
  }
  db.update(rents).set(changed.after).where(eq(rents.id, id)).run();
  recordEvent(context, { entity: 'rent', entityId: id, kind: 'updated', ...changed });
  return after;
}

/** A rent that is ended sooner takes along a new price that was to follow it, or that would be billed for ever. */
export function changeRent(context: Context, id: number, changes: RentChanges) {
  const { db } = context;
  const rent = requireRent(db, id);
  const endsSooner = changes.until && rent.untilDay && changes.until < rent.untilDay;
  const sequel = endsSooner ? sequelOf(db, rent) : undefined;
  if (sequel && sequel.fromDay > todayIn(context) && !isBilled(db, sequel)) removeRent(context, sequel.id);
  return updateRent(context, id, changes);
}

/** Ends a rent the day before `from`, and gives the one that follows it. */
export function changeRentPrice(context: Context, id: number, { from, amount, period, timing }: NewRentPrice) {
  const rent = requireRent(context.db, id);
  const { siteId, size, untilDay: until } = rent;
  if (from <= rent.fromDay) throw invalidField('from', 'rents.problems.notAfterStart');
  if (until && from > until) throw invalidField('from', 'rents.problems.afterEnd');
  updateRent(context, id, { until: addDays(from, -1) });
  const terms = { amount, period: period ?? rent.period, timing: timing ?? rent.timing };
  return createRent(context, { siteId, size, ...terms, from, until });
}

export function removeRent(context: Context, id: number) {
  const { db, now } = context;
  const rent = requireRent(db, id);
  if (isBilled(db, rent)) throw new AppError('conflict', { reason: 'rents.problems.cannotRemove' });
  keepDaysLeftOff(db, rent, daysOfRent(rent));
  db.update(rents).set({ deletedAt: now.toISOString() }).where(eq(rents.id, id)).run();
  recordEvent(context, { entity: 'rent', entityId: id, kind: 'deleted', before: rent });
}
