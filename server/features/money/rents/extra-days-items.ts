// Extra days so far, box by box: the difference between the days that are owed and those that stand billed.
import { and, eq, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import type { Charge } from '#shared/rules/money/book-items.ts';
import { chargedIn, lengthOf, within, without, type Span } from '#shared/rules/money/day-spans.ts';
import type { BillLine } from '#shared/rules/money/draft-bill.ts';
import { salesCentsOf, taxedLike } from '#shared/rules/money/rent-charges.ts';
import { latestOf } from '#shared/values/dates.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { bookItems, type ItemRow } from '#server/db/schema/books.ts';
import { isStanding, type NewItem } from '#server/features/money/books/index.ts';
import { sitePoNumber } from '#server/features/records/customers/index.ts';
import { owedDays, type OwedDays } from './owed-days.ts';
import { rentalsToLookAt, toRental, type DueOptions, type Rental, type RentalRow } from './rentals.ts';
import { chargeAt, type Due } from './site-charges.ts';

const statements = prepared((db) => {
  const select = (where?: SQL) =>
    db
      .select()
      .from(bookItems)
      .where(and(isNotNull(bookItems.boxId), isNull(bookItems.creditsItemId), where))
      .prepare();
  return { all: select(), ofCustomer: select(eq(bookItems.customerId, sql.placeholder('customerId'))) };
});

/** A box that the ledger no longer knows has items, and no rentals. */
export type Box = { customerId: number; rentals: RentalRow[]; items: ItemRow[] };

export function boxesToLookAt(db: Db, options: DueOptions, customerId?: number) {
  const boxes = new Map<string, Box>();
  function boxOf(row: { customerId: number; boxId: number | null }) {
    const key = `${row.customerId} ${row.boxId}`;
    const box = boxes.get(key) ?? { customerId: row.customerId, rentals: [], items: [] };
    boxes.set(key, box);
    return box;
  }
  const items = customerId ? statements(db).ofCustomer.all({ customerId }) : statements(db).all.all();
  for (const item of items.toSorted((one, other) => one.id - other.id)) boxOf(item).items.push(item);
  for (const rental of rentalsToLookAt(db, options, customerId)) boxOf(rental).rentals.push(rental);
  return [...boxes.values()];
}

const spanOf = ({ fromDay, untilDay }: NewItem): Span => ({ from: fromDay ?? '', until: untilDay ?? '' });
const signOf = (charge: Charge) => Math.sign(salesCentsOf([charge]));

/** The days that stand charged (1), or that stand credited with no charge of ours behind them (-1). */
const daysAt = (sign: number, items: NewItem[]) =>
  chargedIn(items.map((item) => ({ ...spanOf(item), times: sign * signOf(item) })));

function lineFor(days: Span, rateCents: number, sign = 1): BillLine {
  const extraDays = lengthOf(days);
  return { kind: 'extra-days', cents: sign * extraDays * rateCents, rateCents, extraDays };
}

const opposite = (charge: Charge, days: Span) =>
  taxedLike([charge], lineFor(days, charge.lines[0]?.rateCents ?? 0, -signOf(charge)));

/** Takes days back at the rate and tax of the latest item of that sign which has them. */
function takeBack(days: Span[], sign: number, items: NewItem[]) {
  let left = days;
  return items.toReversed().flatMap((item) => {
    if (left.length === 0 || signOf(item) !== sign) return [];
    const taken = within(left, [spanOf(item)]);
    left = without(left, taken);
    const { kind, day, siteId, jobId, boxId } = item;
    const about = { kind, day, siteId, jobId, boxId, facts: factsFor(item.facts?.size, item.facts?.poNumber) };
    return taken.map((span): NewItem => ({
      ...about,
      ...opposite(item, span),
      fromDay: span.from,
      untilDay: span.until,
    }));
  });
}

/** The blank ones keep off the paper what the delivery hauled away. */
const factsFor = (size?: string | null, poNumber?: string | null) => ({
  size: size ?? undefined,
  poNumber: poNumber ?? undefined,
  jobType: undefined,
  ticketNumber: undefined,
  weightLbs: undefined,
  material: undefined,
});

function itemFor(db: Db, { siteId, boxId, size, poNumber }: Rental, days: Span, charge: Charge): NewItem {
  const facts = factsFor(size, poNumber ?? sitePoNumber(db, siteId));
  const about = { siteId, boxId, jobId: boxId > 0 ? boxId : null, facts };
  return { ...charge, ...about, kind: 'extra-days', day: days.until, fromDay: days.from, untilDay: days.until };
}

/** Brings each day one charge or credit nearer to what is owed. */
function step(db: Db, owed: OwedDays[], items: NewItem[]): Due {
  const [charged, credited] = [daysAt(1, items), daysAt(-1, items)];
  const [allDays, allRefunds] = [owed.flatMap(({ days }) => days), owed.flatMap(({ refund }) => refund?.days ?? [])];
  const takenBack = [
    ...takeBack(without(charged, allDays), 1, items),
    ...takeBack(without(credited, allRefunds), -1, items),
  ];
  if (takenBack.length > 0) return { items: takenBack, problems: [] };

  const due: Due = { items: [], problems: [] };
  for (const { rental, days, refund } of owed) {
    for (const span of without(days, charged)) {
      const line = lineFor(span, rental.overage?.centsPerExtraDay ?? 0);
      const sale = { kind: 'extra-days', line, day: span.until } as const;
      const { charge, problems } = chargeAt(db, rental.customerId, rental.siteId, sale);
      due.items.push(itemFor(db, rental, span, charge));
      due.problems.push(...problems);
    }
    if (!refund) continue;
    for (const span of without(refund.days, credited))
      due.items.push(itemFor(db, rental, span, opposite(refund.charge, span)));
  }
  return due;
}

export function extraDaysItems(db: Db, box: Box, options: DueOptions): Due {
  const standing: NewItem[] = box.items.filter(isStanding);
  const billed = { standing: daysAt(1, standing), ever: box.items.filter(({ cents }) => cents > 0).map(spanOf) };
  // A run through an earlier day must not go back to earlier terms.
  const asOf = latestOf(options.through, billed.standing.at(-1)?.until);
  const owed = box.rentals.map((row) => owedDays(db, toRental(db, row, asOf), billed, options));

  const due: Due = { items: [], problems: [] };
  for (let more; (more = step(db, owed, [...standing, ...due.items])).items.length > 0;) {
    due.items.push(...more.items);
    due.problems.push(...more.problems);
  }
  return due;
}
