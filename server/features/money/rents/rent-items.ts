import { and, eq, gte, isNull, sql } from 'drizzle-orm';
import { lengthOf, type Span } from '#shared/rules/money/day-spans.ts';
import type { BillLine } from '#shared/rules/money/draft-bill.ts';
import { taxedLike } from '#shared/rules/money/rent-charges.ts';
import { periodOn, rentDue, type RentChange, type RentPart } from '#shared/rules/money/rent.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { bookItems } from '#server/db/schema/books.ts';
import type { SitedRent } from './find-rents.ts';
import { chargeAt, type Due } from './site-charges.ts';

const { rentId, fromDay, untilDay, cents, taxCents, creditedById, creditsItemId } = bookItems;
const standsForRent = and(eq(rentId, sql.placeholder('id')), isNull(creditedById), isNull(creditsItemId));
const standsSince = and(standsForRent, gte(fromDay, sql.placeholder('since')));

const statements = prepared((db) => ({
  outline: db
    .select({
      first: sql<string | null>`min(${fromDay})`,
      last: sql<string | null>`max(${untilDay})`,
      days: sql<number>`total(julianday(${untilDay}) - julianday(${fromDay}) + 1)`,
      credits: sql<number>`total(${cents} < 0)`,
    })
    .from(bookItems)
    .where(standsForRent)
    .prepare(),
  parts: db
    .select({
      from: sql<string>`${fromDay}`,
      until: sql<string>`${untilDay}`,
      cents: sql<number>`${cents} - ${taxCents}`,
    })
    .from(bookItems)
    .where(standsSince)
    .prepare(),
  items: db
    .select()
    .from(bookItems)
    .where(and(standsSince, sql`${fromDay} <= ${sql.placeholder('until')}`))
    .prepare(),
}));

export const isBilled = (db: Db, { id }: SitedRent) => Boolean(statements(db).outline.get({ id })?.first);

/** What stands of a rent. Where that runs unbroken from its first day, only its end can differ, and the rest is not read. */
export function billedOf(db: Db, rent: SitedRent): { parts: RentPart[]; since?: string } {
  const { first, last, days, credits } = statements(db).outline.get({ id: rent.id }) ?? {};
  if (!first || !last) return { parts: [] };
  const isUnbroken = first === rent.fromDay && !credits && days === lengthOf({ from: first, until: last });
  const end = rent.untilDay && rent.untilDay < last ? rent.untilDay : last;
  const since = isUnbroken ? periodOn(rent, end).from : undefined;
  return { parts: statements(db).parts.all({ id: rent.id, since: since ?? '' }), since };
}

export function changesDue(db: Db, rent: SitedRent, through: string) {
  const { parts, since } = billedOf(db, rent);
  return rentDue(rent, parts, through, since);
}

function lineOf(rent: SitedRent, period: Span, part: RentPart): BillLine {
  const [days, periodDays] = [lengthOf(part), lengthOf(period)];
  return { kind: 'base', cents: part.cents, ...(days < periodDays && { rateCents: rent.cents, days, periodDays }) };
}

export function rentItems(db: Db, rent: SitedRent, changes: RentChange[]): Due {
  const { id, customerId, siteId, size } = rent;
  const due: Due = { items: [], problems: [] };
  for (const { period, day, parts } of changes) {
    for (const part of parts) {
      const line = lineOf(rent, period, part);
      const { charge, problems } =
        part.cents > 0
          ? chargeAt(db, customerId, siteId, { kind: 'rent', line, day })
          : {
              charge: taxedLike(statements(db).items.all({ id, since: period.from, until: period.until }), line),
              problems: [],
            };
      const days = { day, fromDay: part.from, untilDay: part.until };
      due.items.push({ ...charge, ...days, kind: 'rent', rentId: id, siteId, facts: { size } });
      due.problems.push(...problems);
    }
  }
  return due;
}
