import { and, sql, type SQL } from 'drizzle-orm';
import type { ServicePeriod } from '#shared/schemas/fields.ts';
import type { ReportFigures, ReportGroup, ReportRow, ReportSummary } from '#shared/schemas/views/reports.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { isDumpRecord, revenueCents } from '#server/db/schema/jobs.ts';
import { areBooksInUse } from '#server/features/money/books/index.ts';
import { presentDumpName } from '#server/features/money/dump-costs/index.ts';
import { countAwaitingBilling, isOutsideBooks } from '#server/features/money/sales-tax/index.ts';
import { hauledMaterialId } from '#server/features/work/jobs/index.ts';
import { EVERY_ROW, type Window } from '#server/http/paging.ts';
import { hauled, served } from './loads.ts';
import { bookSumsBy, bookSumsOf, invoicedDifference, type BookSums } from './sum-books.ts';

const sums = sql`
  count(*) filter (where jobs.status = 'completed') as jobs,
  count(*) filter (where jobs.status = 'cancelled') as dryRuns,
  coalesce(sum(jobs.weight_lbs) filter (where ${hauled}), 0) as weightLbs,
  coalesce(sum(${revenueCents}), 0) as revenueCents,
  coalesce(sum(jobs.dump_cost_cents) filter (where ${hauled}), 0) as dumpCostCents`;

type Sums = { jobs: number; dryRuns: number; weightLbs: number; revenueCents: number; dumpCostCents: number };

const revenueWith = (row: Sums, books?: BookSums) =>
  row.revenueCents + (books ? books.rentCents + books.otherCents + books.creditCents : 0);

function toFigures(row: Sums, books?: BookSums): ReportFigures {
  const [revenue, dumpCost] = [revenueWith(row, books), row.dumpCostCents];
  return {
    jobs: row.jobs,
    dryRuns: row.dryRuns,
    weightLbs: row.weightLbs,
    revenue: toAmount(revenue),
    ...(books && {
      rent: toAmount(books.rentCents),
      otherCharges: toAmount(books.otherCents),
      credits: toAmount(books.creditCents),
    }),
    dumpCost: toAmount(dumpCost),
    margin: toAmount(revenue - dumpCost),
  };
}

export function summarisePeriod(db: Db, period: ServicePeriod): ReportSummary {
  const books = areBooksInUse(db) ? bookSumsOf(db, period) : undefined;
  const outside = books ? sql`coalesce(sum(${revenueCents}) filter (where ${isOutsideBooks}), 0)` : sql`0`;
  const total = db.get<Sums & { outsideCents: number }>(
    sql`select ${sums}, ${outside} as outsideCents from jobs indexed by jobs_served where ${served(period)}`,
  );
  return {
    ...toFigures(total, books),
    awaitingJobs: countAwaitingBilling(db, period),
    ...(books && { difference: invoicedDifference(db, period, { ...total, revenueCents: revenueWith(total, books) }) }),
  };
}

/**
 * The jobs are added up by `part` and any `subpart` first, which are cheap to sort by or need no sort at all, and the
 * parts by `key`. `key` sees the first sums as `parts`, or what `shares` makes of them; `name` and `order` see the
 * second as `totals`.
 */
type Grouping = { part: SQL; subpart?: SQL; join?: SQL; shares?: SQL; key?: SQL; name: SQL; order: SQL; only?: SQL };

const byRevenue = sql`totals.revenueCents + totals.rentCents + totals.otherCents + totals.creditCents desc`;

const groupings: Record<ReportGroup, Grouping> = {
  month: {
    part: sql`jobs.service_date`,
    key: sql`substr(parts.part, 1, 7)`,
    name: sql`totals.key`,
    order: sql`totals.key`,
  },
  customer: {
    part: sql`jobs.customer_id`,
    name: sql`(select name from customers where id = totals.key)`,
    order: byRevenue,
  },
  size: {
    // A dump-and-return may have no size of its own.
    part: sql`coalesce(jobs.dumpster_size, (select size from box_stays where end_move_id = jobs.id))`,
    name: sql`totals.key`,
    order: byRevenue,
  },
  material: {
    join: sql`left join job_facts on job_facts.job_id = jobs.id`,
    part: hauledMaterialId,
    // An exchange is sold for the box that it leaves, but its tons and dump cost are those of the box that it takes.
    subpart: sql`iif(jobs.type = 'exchange', coalesce(job_facts.material_id, 0), null)`,
    shares: sql`(
      select iif(subpart is null, part, nullif(subpart, 0)) as part, jobs, dryRuns, 0 as weightLbs, revenueCents,
        0 as dumpCostCents from parts
      union all
      select part, 0, 0, weightLbs, 0, dumpCostCents from parts where weightLbs > 0 or dumpCostCents > 0)`,
    // A material may have been given the name of one that was removed.
    key: sql`(select name from materials where id = parts.part) collate nocase`,
    name: sql`totals.key`,
    order: byRevenue,
  },
  'dump-site': {
    part: sql`coalesce(jobs.dump_site_id, jobs.drop_off_site_id)`,
    subpart: sql`jobs.dump_facility`,
    key: sql`${presentDumpName(sql`parts.subpart`, sql`parts.part`)} collate nocase`,
    name: sql`totals.key`,
    order: sql`totals.weightLbs desc`,
    only: isDumpRecord,
  },
  driver: {
    part: sql`jobs.assigned_driver_id`,
    name: sql`(select name from users where id = totals.key)`,
    order: sql`totals.jobs desc`,
  },
};

/** The `part` of an item of the books. The other reports cannot place one, and count jobs alone. */
const bookParts: Partial<Record<ReportGroup, SQL>> = {
  month: sql`book_items.day`,
  customer: sql`book_items.customer_id`,
  size: sql`book_items.facts ->> 'size'`,
};

export const countsBooks = (db: Db, group: ReportGroup) => group in bookParts && areBooksInUse(db);

const sumsOfParts = sql`sum(jobs) as jobs, sum(dryRuns) as dryRuns, sum(weightLbs) as weightLbs,
  sum(revenueCents) as revenueCents, sum(dumpCostCents) as dumpCostCents,
  sum(rentCents) as rentCents, sum(otherCents) as otherCents, sum(creditCents) as creditCents`;

type SummedGroup = Sums & BookSums & Pick<ReportRow, 'name'> & { key: string | number | null; groups: number };

/** Some of a report's rows, and how many it has in all. */
export function addUpReport(db: Db, group: ReportGroup, period: ServicePeriod, { limit, offset }: Window = EVERY_ROW) {
  const { part, subpart, join, shares = sql`parts`, key = sql`parts.part`, name, order, only } = groupings[group];
  const parts = subpart ? sql`${part} as part, ${subpart} as subpart` : sql`${part} as part`;
  const bookPart = areBooksInUse(db) ? bookParts[group] : undefined;
  const ofBooks =
    bookPart &&
    sql`union all select part, 0, 0, 0, 0, 0, rentCents, otherCents, creditCents from (${bookSumsBy(bookPart, period)})`;
  // Left to itself, SQLite takes an index that is already in the group's order, and then reads every wide row.
  const summed = db.all<SummedGroup>(sql`
    with parts as (
      select ${parts}, ${sums} from jobs indexed by jobs_served ${join} where ${and(served(period), only)}
      group by ${sql.raw(subpart ? '1, 2' : '1')}
    ), with_books as (select *, 0 as rentCents, 0 as otherCents, 0 as creditCents from ${shares} ${ofBooks}
    ), totals as (select ${key} as key, ${sumsOfParts} from with_books as parts group by 1)
    select totals.*, ${name} as name, (select count(*) from totals) as groups from totals
    order by ${order}, name, totals.key limit ${limit} offset ${offset}`);
  const rows = summed.map((row): ReportRow => ({
    key: JSON.stringify(row.key),
    name: row.name,
    ...toFigures(row, bookPart && row),
  }));
  return { rows, total: summed[0]?.groups ?? 0 };
}
