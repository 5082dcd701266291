// What a box earned. Every billed amount belongs to one box or is shared among several, so the boxes never add up to more.
import { sql, type SQL } from 'drizzle-orm';
import { sumBy } from 'es-toolkit';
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

type SiteCharge = Span & { kind: string; siteId: number; size: string | null; cents: number };
/** `cameByNumber` is 1 where its delivery gave the box's number, so that its extra days name it. */
type Stay = { box: number; siteId: number; startedAt: string; endedAt: string | null; cameByNumber: number };

const namesABox = (jobId: SQL) => sql`exists (
  select 1 from container_moves where job_id = ${jobId} and status = 'on-site' and +container_id is not null)`;

/** Rent names a site and a size but no box, and so do the extra days of a box that was delivered without a number. */
function chargesAtItsSites(db: Db, id: number) {
  return db.all<SiteCharge>(sql`
    select kind, site_id as siteId, from_day as "from", until_day as until, facts ->> 'size' as size,
      ${itemSalesCents} as cents
    from book_items indexed by book_items_site
    where site_id in (select site_id from container_moves where container_id = ${id})
      and kind in ('rent', 'extra-days') and not ${namesABox(sql`book_items.job_id`)} and ${isInvoiced}`);
}

/** A box that was on site when it was listed counts from then. */
function numberedStays(db: Db, siteIds: number[], size: string) {
  return db.all<Stay>(sql`
    select move.container_id as box, move.site_id as siteId, iif(move.at = '', containers.created_at, move.at) as startedAt,
      (select min(next.at) from container_moves next where next.container_id = move.container_id and next.at > move.at) as endedAt,
      coalesce((select came.job_id is not null and came.status = 'on-site' from container_moves came
        where came.container_id = move.container_id and came.at <= move.at
          and (came.from_site_id is null or came.status <> 'on-site')
        order by came.at desc limit 1), 0) as cameByNumber
    from container_moves move cross join containers on containers.id = move.container_id
    where move.site_id in ${among(siteIds)} and containers.size_key = ${size}`);
}

/** The ledger's stays include the boxes that have no number. */
function ledgerStays(db: Db, siteIds: number[], size: string) {
  return db.all<Stay>(sql`
    select box_id as box, site_id as siteId, started_at as startedAt, ended_at as endedAt,
      ${namesABox(sql`box_stays.box_id`)} as cameByNumber
    from box_stays
    where customer_id in (select customer_id from sites where id in ${among(siteIds)})
      and site_id in ${among(siteIds)} and size_key = ${size}`);
}

/** Gives the function that adds up the days that the boxes stood at a charge's site, within its days. */
function dayCounter(stays: Stay[], timeZone: string) {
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

/** Each charge is shared by days among the boxes of its size that stood there, and that it can have been for. */
function sharedCents({ db, timeZone }: Context, id: number, size: string) {
  const charges = chargesAtItsSites(db, id).filter((charge) => sizeKey(charge.size) === size);
  const siteIds = [...new Set(charges.map(({ siteId }) => siteId))];
  const [numbered, ledger] = [numberedStays(db, siteIds, size), ledgerStays(db, siteIds, size)];
  const own = numbered.filter(({ box }) => box === id);

  function shareOf(kind: string, mayBeFor: (stay: Stay) => boolean) {
    const counter = (stays: Stay[]) => dayCounter(stays.filter(mayBeFor), timeZone);
    const [ownDays, numberedDays, ledgerDays] = [counter(own), counter(numbered), counter(ledger)];
    return sumBy(charges, (charge) => {
      const days = charge.kind === kind ? ownDays(charge) : 0;
      return days && Math.trunc((charge.cents * days) / Math.max(numberedDays(charge), ledgerDays(charge)));
    });
  }
  return shareOf('rent', () => true) + shareOf('extra-days', ({ cameByNumber }) => !cameByNumber);
}

export function earningsOf(context: Context, id: number): ContainerEarnings {
  const { db } = context;
  const { size } = showContainer(db, id);
  const { jobCents, ...counts } = db.get<Record<'jobCents' | 'billedJobCount' | 'unbilledJobCount', number>>(sql`
    select coalesce(sum(${revenueCents}), 0) as jobCents, count(jobs.billed_cents) as billedJobCount,
      count(*) - count(jobs.billed_cents) as unbilledJobCount
    from ${jobsOf(id)}`);
  const rent = extraDaysCents(db, id) + sharedCents(context, id, sizeKey(size));
  return { total: toAmount(jobCents + rent), jobs: toAmount(jobCents), rent: toAmount(rent), ...counts };
}
