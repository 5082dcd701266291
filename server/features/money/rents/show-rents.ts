import { and, count, desc, eq, isNotNull, sql } from 'drizzle-orm';
import { chargedIn, LAST_DAY } from '#shared/rules/money/day-spans.ts';
import { coversKind } from '#shared/rules/money/rent-charges.ts';
import { daysOfRent, periodOn, rentChanges } from '#shared/rules/money/rent.ts';
import type { RentQuery, RentRecord } from '#shared/schemas/money/rents.ts';
import { addDays, dayAt, latestOf } from '#shared/values/dates.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { boxStays, isStanding } from '#server/db/schema/inventory.ts';
import { todayIn } from '#server/features/money/books/index.ts';
import type { List } from '#server/http/paging.ts';
import { allRents, rentsAt, rentsOf, sequelOf, type SitedRent } from './find-rents.ts';
import { billedOf } from './rent-items.ts';
import { accountAt } from './site-charges.ts';

const [siteId, sizeKey] = [sql.placeholder('siteId'), sql.placeholder('sizeKey')];

const statements = prepared((db) => {
  // The plus keeps SQLite on the customer's few boxes, and off all those of the size.
  const isItsBox = and(
    eq(boxStays.customerId, sql.placeholder('customerId')),
    eq(boxStays.siteId, siteId),
    eq(sql`+${boxStays.sizeKey}`, sizeKey),
  );
  return {
    boxes: db.select({ count: count() }).from(boxStays).where(and(isItsBox, isStanding)).prepare(),
    lastLeft: db
      .select({ at: sql<string>`${boxStays.endedAt}`, moveId: sql<number>`${boxStays.endMoveId}` })
      .from(boxStays)
      .where(and(isItsBox, isNotNull(boxStays.endedAt)))
      .orderBy(desc(boxStays.endedAt))
      .limit(1)
      .prepare(),
  };
});

/** Into another period. One that ends within the present period has been seen to. */
function runsOn(db: Db, rent: SitedRent, today: string) {
  const { from, until } = daysOfRent(rent);
  return from <= today && today <= until && (until > periodOn(rent, today).until || sequelOf(db, rent) !== undefined);
}

function lacksBox({ db }: Context, rent: SitedRent, today: string) {
  if (!runsOn(db, rent, today)) return false;
  const running = rentsAt(db, rent.siteId).filter((each) => each.sizeKey === rent.sizeKey && runsOn(db, each, today));
  return (statements(db).boxes.get(rent)?.count ?? 0) < running.length;
}

function boxLeft({ db, timeZone }: Context, rent: SitedRent) {
  const last = statements(db).lastLeft.get(rent);
  const day = last && dayAt(last.at, timeZone);
  return day && day >= rent.fromDay ? { day, jobId: last.moveId > 0 ? last.moveId : null } : null;
}

function billing({ db }: Context, rent: SitedRent) {
  const { parts, since } = billedOf(db, rent);
  const charged = chargedIn(parts.map((part) => ({ ...part, times: Math.sign(part.cents) })));
  // Beyond the period after the last billed one, nothing can come next.
  const horizon = addDays(latestOf(rent.fromDay, ...parts.map(({ until }) => until)), 1);
  const [change] = rentChanges(rent, parts, horizon, since);
  const [part] = change?.parts ?? [];
  return {
    isBilled: parts.length > 0,
    billedThrough: charged.at(-1)?.until ?? null,
    next: part
      ? { from: part.from, until: part.until, amount: toAmount(part.cents), dueDate: change?.dueDay || null }
      : null,
  };
}

export function showRent(context: Context, rent: SitedRent, today = todayIn(context)): RentRecord {
  const { id, customerId, customerName, address, size, period, timing } = rent;
  const { taxes, isTaxExempt } = accountAt(context.db, customerId, rent.siteId, latestOf(today, rent.fromDay));
  const isLacking = lacksBox(context, rent, today);
  return {
    id,
    customerId,
    customerName,
    siteId: rent.siteId,
    address,
    size,
    amount: toAmount(rent.cents),
    period,
    timing,
    from: rent.fromDay,
    until: rent.untilDay,
    ...billing(context, rent),
    taxesLeftOut: isTaxExempt ? [] : taxes.filter((tax) => !coversKind(tax, 'rent')).map(({ name }) => name),
    lacksBox: isLacking,
    boxLeft: isLacking ? boxLeft(context, rent) : null,
  };
}

/** Those that run on come first, and then those that end last. */
export function listRents(context: Context, query: RentQuery): List<RentRecord> {
  const { db } = context;
  const { customerId } = query;
  const today = todayIn(context);
  const found = query.siteId ? rentsAt(db, query.siteId) : customerId ? rentsOf(db, customerId) : allRents(db);
  const listed = found
    .filter(
      (rent) => (!customerId || rent.customerId === customerId) && (!query.lacksBox || lacksBox(context, rent, today)),
    )
    .toSorted((one, other) => (other.untilDay ?? LAST_DAY).localeCompare(one.untilDay ?? LAST_DAY));
  return {
    count: () => listed.length,
    rows: ({ offset, limit }) => listed.slice(offset, offset + limit).map((rent) => showRent(context, rent, today)),
  };
}
