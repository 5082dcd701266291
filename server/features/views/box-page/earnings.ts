// What a box earned. Every billed amount belongs to one box or is shared among several, so the boxes never add up to more.
import { sql } from 'drizzle-orm';
import { daysIn, joined, LAST_DAY, overlapOf, type Span } from '#shared/rules/money/day-spans.ts';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import type { ContainerEarnings } from '#shared/schemas/views/box-page.ts';
import { dayAt } from '#shared/values/dates.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { among } from '#server/db/in-json-list.ts';
import { revenueCents } from '#server/db/schema/jobs.ts';
import { itemSalesCents } from '#server/features/money/sales-tax/index.ts';
import { showContainer } from '#server/features/work/containers/index.ts';

/** A job counts for the box that it left on site. One that leaves none counts for the box that it hauled. */
const jobsOf = (id: number) => sql`container_moves cross join jobs on jobs.id = container_moves.job_id
  where container_moves.container_id = ${id}
    and (container_moves.status = 'on-site' or jobs.type in ('pickup', 'live-load'))`;

const isInvoiced = sql`book_items.entry_id is not null
  and book_items.credited_by_id is null and book_items.credits_item_id is null`;

/** Extra days name the job that delivered their box. */
function extraDaysCents(db: Db, id: number) {
  return db.get<{ cents: number }>(sql`
    select coalesce(sum(${itemSalesCents}), 0) as cents from book_items
    where book_items.job_id in (select jobs.id from ${jobsOf(id)}) and +book_items.kind = 'extra-days' and ${isInvoiced}`)
    .cents;
}

type SiteCharge = Span & { siteId: number; size: string | null; cents: number };
type Stay = { box: number; startedAt: string; endedAt: string | null };

/** Rent names a site and a size but no box, and so do the extra days of a box that no job delivered. */
function chargesAtItsSites(db: Db, id: number) {
  return db.all<SiteCharge>(sql`
    select site_id as siteId, from_day as "from", until_day as until, facts ->> 'size' as size, ${itemSalesCents} as cents
    from book_items indexed by book_items_site
    where site_id in (select site_id from container_moves where container_id = ${id})
      and kind in ('rent', 'extra-days') and job_id is null and ${isInvoiced}`);
}

/** A box that was on site when it was listed counts from then. */
function numberedStays(db: Db, siteIds: number[], size: string) {
  return db.all<Stay & { siteId: number }>(sql`
    select move.container_id as box, move.site_id as siteId, iif(move.at = '', containers.created_at, move.at) as startedAt,
      (select min(next.at) from container_moves next where next.container_id = move.container_id and next.at > move.at) as endedAt
    from container_moves move cross join containers on containers.id = move.container_id
    where move.site_id in ${among(siteIds)} and containers.size_key = ${size}`);
}

/** The ledger's stays include the boxes that have no number. */
function ledgerStays(db: Db, siteIds: number[], size: string) {
  return db.all<Stay & { siteId: number }>(sql`
    select box_id as box, site_id as siteId, started_at as startedAt, ended_at as endedAt from box_stays
    where customer_id in (select customer_id from sites where id in ${among(siteIds)})
      and site_id in ${among(siteIds)} and size_key = ${size}`);
}

/** Gives the function that adds up the days that the boxes stood at a charge's site, within its days. */
function dayCounter(stays: (Stay & { siteId: number })[], timeZone: string) {
  const spanOf = ({ startedAt, endedAt }: Stay): Span => ({
    from: dayAt(startedAt, timeZone),
    until: endedAt ? dayAt(endedAt, timeZone) : LAST_DAY,
  });
  const spansBySite = new Map<number, Span[]>();
  for (const [siteId, here] of Map.groupBy(stays, (stay) => stay.siteId)) {
    // Joined, so that the day on which a box was emptied counts once.
    const spans = [...Map.groupBy(here, ({ box }) => box).values()].flatMap((ofBox) => joined(ofBox.map(spanOf)));
    spansBySite.set(siteId, spans);
  }
  return (charge: SiteCharge) =>
    daysIn((spansBySite.get(charge.siteId) ?? []).flatMap((span) => overlapOf(span, charge) ?? []));
}

/** Each charge is shared by days among the boxes of its size that stood there. */
function rentCents({ db, timeZone }: Context, id: number, size: string) {
  const charges = chargesAtItsSites(db, id).filter((charge) => sizeKey(charge.size) === size);
  const siteIds = [...new Set(charges.map(({ siteId }) => siteId))];
  const numbered = numberedStays(db, siteIds, size);
  const ownDays = dayCounter(
    numbered.filter(({ box }) => box === id),
    timeZone,
  );
  const [numberedDays, ledgerDays] = [
    dayCounter(numbered, timeZone),
    dayCounter(ledgerStays(db, siteIds, size), timeZone),
  ];
  return charges.reduce((cents, charge) => {
    const days = ownDays(charge);
    return days
      ? cents + Math.trunc((charge.cents * days) / Math.max(numberedDays(charge), ledgerDays(charge)))
      : cents;
  }, 0);
}

export function earningsOf(context: Context, id: number): ContainerEarnings {
  const { db } = context;
  const { size } = showContainer(db, id);
  const { jobCents, ...counts } = db.get<Record<'jobCents' | 'billedJobCount' | 'unbilledJobCount', number>>(sql`
    select coalesce(sum(${revenueCents}), 0) as jobCents, count(jobs.billed_cents) as billedJobCount,
      count(*) - count(jobs.billed_cents) as unbilledJobCount
    from ${jobsOf(id)}`);
  const rent = extraDaysCents(db, id) + rentCents(context, id, sizeKey(size));
  return { total: toAmount(jobCents + rent), jobs: toAmount(jobCents), rent: toAmount(rent), ...counts };
}
