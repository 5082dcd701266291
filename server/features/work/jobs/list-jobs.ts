import { and, asc, desc, eq, gte, isNotNull, isNull, lte, ne, or, sql, type SQL } from 'drizzle-orm';
import { can } from '#shared/permissions.ts';
import type { ServicePeriod } from '#shared/schemas/fields.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import type { JobFilters, SimilarJobsQuery } from '#shared/schemas/work/jobs/jobs.ts';
import { addDays } from '#shared/values/dates.ts';
import { typedJobNumber } from '#shared/values/search.ts';
import type { Actor, Context } from '#server/context.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import { findSiteAt } from '#server/features/records/customers/index.ts';
import type { List } from '#server/http/paging.ts';
import { jobBatches, jobList } from './load-jobs.ts';
import { matchesSearch } from './search-index.ts';
import { searchJobs, type SearchScope } from './search-jobs.ts';

const RECENT_JOBS = 10;

const orders = {
  'date-desc': [desc(jobs.scheduledAt), desc(jobs.id)],
  'date-asc': [asc(jobs.scheduledAt), asc(jobs.id)],
  'customer-asc': [asc(jobs.customerSortKey), asc(jobs.id)],
  'customer-desc': [desc(jobs.customerSortKey), desc(jobs.id)],
  'id-asc': [asc(jobs.id)],
  'id-desc': [desc(jobs.id)],
};

export const scheduledBetween = (from?: string | null, to?: string | null) =>
  and(from ? gte(jobs.scheduledAt, from) : undefined, to ? lte(jobs.scheduledAt, `${to}T23:59`) : undefined);

export const servedDuring = ({ from, to }: ServicePeriod) =>
  and(from ? gte(jobs.serviceDate, from) : undefined, to ? lte(jobs.serviceDate, to) : undefined);

function ofDriver(driverId: JobFilters['driverId']) {
  if (driverId === 'none') return isNull(jobs.assignedDriverId);
  return typeof driverId === 'number' ? eq(jobs.assignedDriverId, driverId) : undefined;
}

/** A unary plus keeps SQLite from choosing an index for a condition. */
const unindexedIf = (isPoorGuide: boolean, condition?: SQL) =>
  isPoorGuide && condition ? sql`+(${condition})` : condition;

/** Every filter but the search. A driver only ever gets their own jobs. */
function conditions(actor: Actor, { date, from, to, status, type, driverId, customerId, sort }: JobFilters) {
  const driver = and(ofDriver(driverId), can(actor, 'desk.read') ? undefined : ofDriver(actor.id));
  const narrow = and(
    scheduledBetween(date, date),
    scheduledBetween(from, to),
    customerId ? eq(jobs.customerId, customerId) : undefined,
  );
  const hasStatus = status !== undefined && status !== null && status !== 'all';
  // A type, or "completed", covers much of the history. Its index helps only alone and in date order:
  // otherwise SQLite would read and sort all those rows, and pass over a better index.
  const hasBetterIndex = Boolean(narrow ?? driver) || !sort.startsWith('date');
  return and(
    isLive,
    narrow,
    // The whole company has fewer open or cancelled jobs than one driver has jobs.
    unindexedIf(hasStatus && status !== 'completed', driver),
    unindexedIf(hasBetterIndex && status === 'completed', hasStatus ? eq(jobs.status, status) : undefined),
    unindexedIf(hasBetterIndex, type && type !== 'all' ? eq(jobs.type, type) : undefined),
  );
}

function shareOfHistory(actor: Actor, filters: JobFilters): SearchScope['share'] {
  const { date, from, to, status, type, driverId, customerId } = filters;
  const hasRareStatus = status !== 'all' && status !== 'completed' && status;
  if (!can(actor, 'desk.read') || [date, from, to, customerId, ofDriver(driverId), hasRareStatus].some(Boolean))
    return 'little';
  return status === 'completed' || (type && type !== 'all') ? 'much' : 'all';
}

export function recentlyCompleted(context: Context, driverId: JobFilters['driverId']) {
  const where = and(isLive, isNotNull(jobs.completedAt), ofDriver(driverId));
  return jobList(context, where, [desc(jobs.completedAt), desc(jobs.id)]).rows({ limit: RECENT_JOBS, offset: 0 });
}

export function listJobs(context: Context, filters: JobFilters): List<Job> {
  const where = conditions(context.actor, filters);
  const { search, sort } = filters;
  if (!search) {
    // A count has no order to serve, so it may use any index.
    const { count } = jobList(context, conditions(context.actor, { ...filters, sort: 'date-desc' }), []);
    return { rows: jobList(context, where, orders[sort]).rows, count };
  }

  const among = { where, share: shareOfHistory(context.actor, filters), sort, orderBy: orders[sort] };
  const number = typedJobNumber(search);
  if (number === undefined) return searchJobs(context, search, among);
  const exact = jobList(context, and(where, eq(jobs.id, number)), orders[sort]);
  return search.startsWith('#') ? exact : concatenate(exact, searchJobs(context, search, among, number));
}

/** Every job that `listJobs` would page through, for an export. */
export function listedJobBatches(context: Context, filters: JobFilters) {
  const found = filters.search ? numberedOrMatching(context.actor, filters.search) : undefined;
  return jobBatches(context, and(conditions(context.actor, filters), found), orders[filters.sort], {
    withPhotos: true,
  });
}

function numberedOrMatching(actor: Actor, search: string) {
  const number = typedJobNumber(search);
  if (number === undefined) return matchesSearch(actor, search);
  return or(eq(jobs.id, number), search.startsWith('#') ? undefined : matchesSearch(actor, search));
}

function concatenate<Row>(first: List<Row>, second: List<Row>): List<Row> {
  return {
    rows({ limit, offset }) {
      const head = first.rows({ limit, offset });
      return [...head, ...second.rows({ limit: limit - head.length, offset: Math.max(0, offset - first.count()) })];
    },
    count: () => first.count() + second.count(),
  };
}

const NEARBY_DAYS = 2;
const MAX_SHOWN = 5;

/** The same work at the same site: booked for that very day, or still open within two days of it. */
export function similarJobs(context: Context, { customerId, type, serviceAddress, date }: SimilarJobsQuery) {
  const site = findSiteAt(context.db, customerId, serviceAddress);
  if (!site) return [];
  const where = and(
    isLive,
    eq(jobs.customerId, customerId),
    scheduledBetween(addDays(date, -NEARBY_DAYS), addDays(date, NEARBY_DAYS)),
    eq(jobs.siteId, site.id),
    eq(jobs.type, type),
    ne(jobs.status, 'cancelled'),
    sql`(${jobs.completedAt} is null or substr(${jobs.scheduledAt}, 1, 10) = ${date})`,
  );
  return jobList(context, where, [jobs.scheduledAt, jobs.id]).rows({ limit: MAX_SHOWN, offset: 0 });
}
