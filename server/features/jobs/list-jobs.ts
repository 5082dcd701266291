import { and, asc, desc, eq, gte, isNull, lte, ne, sql, type SQL } from 'drizzle-orm';
import { can } from '#shared/permissions.ts';
import { typedJobNumber } from '#shared/rules/search.ts';
import type { Job } from '#shared/schemas/job-record.ts';
import type { JobFilters } from '#shared/schemas/jobs.ts';
import type { Actor, Context } from '#server/context.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import type { List, Window } from '#server/http/paging.ts';
import { jobList, loadJobs } from './load-jobs.ts';
import { matchesSearch, searchedJobId, searchMatch } from './search-index.ts';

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

/** Every filter but the search. A driver only ever gets their own jobs. */
function conditions(actor: Actor, { date, from, to, status, type, driverId, customerId }: JobFilters) {
  return and(
    isLive,
    can(actor, 'desk.read') ? undefined : eq(jobs.assignedDriverId, actor.id),
    scheduledBetween(date, date),
    scheduledBetween(from, to),
    status && status !== 'all' ? eq(jobs.status, status) : undefined,
    type && type !== 'all' ? eq(jobs.type, type) : undefined,
    driverId === 'none' ? isNull(jobs.assignedDriverId) : undefined,
    typeof driverId === 'number' ? eq(jobs.assignedDriverId, driverId) : undefined,
    customerId ? eq(jobs.customerId, customerId) : undefined,
  );
}

export function listJobs(context: Context, filters: JobFilters): List<Job> {
  const where = conditions(context.actor, filters);
  const { search, sort } = filters;
  if (!search) return jobList(context, where, orders[sort]);

  const number = typedJobNumber(search);
  if (number === undefined) return searchJobs(context, search, where, sort);
  const exact = jobList(context, and(where, eq(jobs.id, number)), orders[sort]);
  return search.startsWith('#')
    ? exact
    : concatenate(exact, searchJobs(context, search, and(where, ne(jobs.id, number)), sort));
}

function searchJobs(context: Context, search: string, where: SQL | undefined, sort: JobFilters['sort']): List<Job> {
  const list = jobList(context, and(where, matchesSearch(context.actor, search)), orders[sort]);
  const match = searchMatch(context.actor, search);
  if (!match || !sort.startsWith('date')) return list;

  // The search index is itself in date order, so it can stop at the end of the page.
  function rows({ limit, offset }: Window) {
    const page = context.db.all<{ id: number }>(sql`
      select ${jobs.id} from job_search cross join ${jobs} on ${jobs.id} = ${searchedJobId}
      where ${and(match, where)}
      order by job_search.rowid ${sql.raw(sort === 'date-asc' ? 'asc' : 'desc')} limit ${limit} offset ${offset}`);
    return loadJobs(
      context,
      page.map(({ id }) => id),
    );
  }
  return { rows, count: list.count };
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
