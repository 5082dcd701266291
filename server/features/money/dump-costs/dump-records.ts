import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import { UNLISTED_DUMP } from '#shared/rules/money/dump-cost.ts';
import type { DumpRecord, DumpRecordFilters, DumpSummary } from '#shared/schemas/money/dump-costs.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { isDumpRecord, jobs, revenueCents } from '#server/db/schema/jobs.ts';
import { hasMaterials } from '#server/features/records/materials/index.ts';
import { canonicalSize } from '#server/features/records/prices/index.ts';
import { jobBatches, loadJobs, matchesTyped, typedJobFirst } from '#server/features/work/jobs/index.ts';
import type { CsvColumn } from '#server/http/csv.ts';
import type { List } from '#server/http/paging.ts';
import { jobsWithSameTicket } from './same-ticket.ts';

const orders = { none: sql`completed_at desc, id desc`, 'id-asc': sql`id`, 'id-desc': sql`id desc` };

const orderOf = ({ search, sort }: DumpRecordFilters) => [...typedJobFirst(search), orders[sort]];

// Left to itself, SQLite takes the index of statuses and sorts every completed job.
const byDumpIndex = sql`indexed by jobs_dump_records`;

const earnedCents = sql<number | null>`coalesce(${revenueCents}, jobs.price_cents)`;

function conditions(context: Context, { search, size, cost }: DumpRecordFilters) {
  return and(
    isDumpRecord,
    search ? matchesTyped(context.actor, search) : undefined,
    size && size !== 'all' ? eq(jobs.dumpsterSize, canonicalSize(context.db, size)) : undefined,
    cost === 'none' ? isNull(jobs.dumpCostStatus) : undefined,
    cost && cost !== 'none' ? eq(jobs.dumpCostStatus, cost) : undefined,
  );
}

/** With `byId`, the rows are read by their ids and not through the index. */
function fromDumpRecords(context: Context, filters: DumpRecordFilters, byId = Boolean(filters.search)) {
  return sql`from jobs ${byId ? sql`not indexed` : byDumpIndex} where ${conditions(context, filters)}`;
}

function withAmounts(db: Db, hauls: Job[]): DumpRecord[] {
  const ids = hauls.map((job) => job.id);
  const rows = db
    .select({ id: jobs.id, earnedCents, minimumCents: jobs.dumpMinimumCents })
    .from(jobs)
    .where(inArray(jobs.id, ids))
    .all();
  const amounts = new Map(rows.map((row) => [row.id, row]));
  return hauls.map((job) => ({
    ...job,
    revenue: toAmount(amounts.get(job.id)?.earnedCents ?? null),
    dumpMinimumFee: toAmount(amounts.get(job.id)?.minimumCents ?? null),
    sameTicketJobIds: jobsWithSameTicket(db, { ...job, ...(job.dumpNotListed && { dumpFacility: UNLISTED_DUMP }) }),
  }));
}

export function listDumpRecords(context: Context, filters: DumpRecordFilters): List<DumpRecord> {
  const { db } = context;
  const { search, sort, size, cost } = filters;
  const byId = Boolean(search) || (sort !== 'none' && !size && !cost);
  return {
    rows({ limit, offset }) {
      const page = db.all<{ id: number }>(sql`
        select id ${fromDumpRecords(context, filters, byId)}
        order by ${sql.join(orderOf(filters), sql`, `)} limit ${limit} offset ${offset}`);
      const ids = page.map(({ id }) => id);
      return withAmounts(db, loadJobs(context, ids));
    },
    count: () => db.get<{ total: number }>(sql`select count(*) as total ${fromDumpRecords(context, filters)}`).total,
  };
}

export function* dumpRecordBatches(context: Context, filters: DumpRecordFilters) {
  for (const batch of jobBatches(context, conditions(context, filters), orderOf(filters))) {
    yield withAmounts(context.db, batch);
  }
}

export function summariseDumpRecords(context: Context, filters: DumpRecordFilters): DumpSummary {
  const { revenue, dumpCost, ...counts } = context.db.get<Record<keyof DumpSummary, number>>(sql`
    select
      count(*) as records,
      coalesce(sum(weight_lbs), 0) as weightLbs,
      coalesce(sum(${earnedCents}), 0) as revenue,
      count(*) filter (where photo_count > 0) as withPhotos,
      coalesce(sum(dump_cost_cents), 0) as dumpCost,
      count(*) filter (where dump_cost_status = 'pending') as awaitingApproval
    ${fromDumpRecords(context, filters)}`);
  return { ...counts, revenue: toAmount(revenue), dumpCost: toAmount(dumpCost) };
}

export function countDocumentedDumps(db: Db) {
  return db.get<{ count: number }>(sql`
    select count(*) as count from jobs ${byDumpIndex}
    where ${isDumpRecord} and weight_lbs is not null and photo_count > 0`);
}

const materialColumns = (t: TFunction): CsvColumn<DumpRecord>[] => [
  { heading: t('materials.one'), text: (job) => job.loadMaterial ?? job.material },
  { heading: t('dumpCosts.costPerLoad'), value: (job) => job.dumpCostPerLoad },
];

export const dumpRecordColumns = (db: Db, t: TFunction): CsvColumn<DumpRecord>[] => [
  { heading: t('dumpCosts.order'), value: (job) => job.id },
  { heading: t('dumpCosts.date'), value: (job) => job.serviceDate },
  { heading: t('inventory.customer'), text: (job) => job.customerName },
  { heading: t('inventory.address'), text: (job) => job.serviceAddress },
  { heading: t('dumpCosts.serviceType'), text: (job) => t(`common.jobTypes.${job.type}`) },
  { heading: t('inventory.size'), text: (job) => job.dumpsterSize },
  { heading: t('dumpCosts.revenue'), value: (job) => job.revenue },
  { heading: t('dumpCosts.tonnage'), value: (job) => job.weight },
  { heading: t('dumpCosts.scaleTicket'), text: (job) => job.scaleTicketNumber },
  { heading: t('dumpCosts.facility'), text: (job) => job.dumpFacility },
  { heading: t('dumpCosts.costPerTon'), value: (job) => job.dumpCostPerTon },
  { heading: t('dumpCosts.dumpCost'), value: (job) => job.totalDumpCost },
  { heading: t('inventory.status'), text: (job) => t(`dumpCosts.states.${job.dumpCostStatus ?? 'none'}`) },
  { heading: t('dumpCosts.notes'), text: (job) => job.dumpCostNotes },
  ...(hasMaterials(db) ? materialColumns(t) : []),
];
