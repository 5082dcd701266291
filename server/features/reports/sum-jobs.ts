import { and, count, gte, isNotNull, lte, sql, type SQL } from 'drizzle-orm';
import { toAmount } from '#shared/rules/money.ts';
import type { ReportFigures, ReportGroup, ReportRow, ReportSummary, ServicePeriod } from '#shared/schemas/reports.ts';
import type { Db } from '#server/db/connection.ts';
import { awaitsBilling, isDumpRecord, isLive, jobs, revenueCents } from '#server/db/schema/jobs.ts';

export const servedDuring = ({ from, to }: ServicePeriod) =>
  and(from ? gte(jobs.serviceDate, from) : undefined, to ? lte(jobs.serviceDate, to) : undefined);

const served = (period: ServicePeriod) => and(isLive, isNotNull(jobs.serviceDate), servedDuring(period));

// A job keeps its weight and dump cost when its type is changed to one that hauls nothing. They then do not count.
const hauled = sql`jobs.status = 'completed' and jobs.type not in ('drop-off', 'inspection')`;

const sums = sql`
  count(*) filter (where jobs.status = 'completed') as jobs,
  count(*) filter (where jobs.status = 'cancelled') as dryRuns,
  coalesce(sum(jobs.weight_lbs) filter (where ${hauled}), 0) as weightLbs,
  coalesce(sum(${revenueCents}), 0) as revenueCents,
  coalesce(sum(jobs.dump_cost_cents) filter (where ${hauled}), 0) as dumpCostCents`;

type Sums = { jobs: number; dryRuns: number; weightLbs: number; revenueCents: number; dumpCostCents: number };

function toFigures({ revenueCents: revenue, dumpCostCents: dumpCost, ...counts }: Sums): ReportFigures {
  return { ...counts, revenue: toAmount(revenue), dumpCost: toAmount(dumpCost), margin: toAmount(revenue - dumpCost) };
}

export function summarisePeriod(db: Db, period: ServicePeriod): ReportSummary {
  const total = db.get<Sums>(sql`select ${sums} from jobs indexed by jobs_served where ${served(period)}`);
  const awaiting = db
    .select({ jobs: count() })
    .from(jobs)
    .where(and(awaitsBilling, servedDuring(period)))
    .get();
  return { ...toFigures(total), awaitingJobs: awaiting?.jobs ?? 0 };
}

/** `name` and `order` see the grouped rows, as `totals`. */
type Grouping = { key: SQL; name: SQL; order: SQL; only?: SQL };

const groupings: Record<ReportGroup, Grouping> = {
  month: { key: sql`substr(jobs.service_date, 1, 7)`, name: sql`totals.key`, order: sql`totals.key` },
  customer: {
    key: sql`jobs.customer_id`,
    name: sql`(select name from customers where id = totals.key)`,
    order: sql`totals.revenueCents desc`,
  },
  size: { key: sql`jobs.dumpster_size`, name: sql`totals.key`, order: sql`totals.revenueCents desc` },
  'dump-site': {
    // The facility is the name that Dump Records shows. It is filled in once the load has been weighed.
    key: sql`coalesce(jobs.dump_facility,
      (select name from dump_sites where id = coalesce(jobs.dump_site_id, jobs.drop_off_site_id))) collate nocase`,
    name: sql`totals.key`,
    order: sql`totals.weightLbs desc`,
    only: isDumpRecord,
  },
  driver: {
    key: sql`jobs.assigned_driver_id`,
    name: sql`(select name from users where id = totals.key)`,
    order: sql`totals.jobs desc`,
  },
};

export function reportRows(db: Db, group: ReportGroup, period: ServicePeriod): ReportRow[] {
  const { key, name, order, only } = groupings[group];
  // Left to itself, SQLite takes an index that is already in the group's order, and then reads every wide row.
  const rows = db.all<Sums & Pick<ReportRow, 'name'> & { key: string | number | null }>(sql`
    select totals.*, ${name} as name from (
      select ${key} as key, ${sums} from jobs indexed by jobs_served where ${and(served(period), only)} group by 1
    ) as totals order by ${order}, name`);
  return rows.map(({ key: rowKey, name: rowName, ...rowSums }) => ({
    key: JSON.stringify(rowKey),
    name: rowName,
    ...toFigures(rowSums),
  }));
}
