import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import type { JobFilters } from '#shared/schemas/work/jobs/jobs.ts';
import { typedJobNumber } from '#shared/values/search.ts';
import type { Actor, Context } from '#server/context.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import type { List, Window } from '#server/http/paging.ts';
import { jobList, loadJobs } from './load-jobs.ts';
import { matchesSearch, searchedJobId, searchMatch } from './search-index.ts';

/** The jobs to search: the other filters, how much of the history they leave, and the order. */
export type SearchScope = { where?: SQL; share: 'little' | 'much' | 'all'; sort: JobFilters['sort']; orderBy: SQL[] };

/** A common word matches most of the history, so each way here avoids reading the row of every match. */
export function searchJobs(context: Context, search: string, among: SearchScope, exceptId?: number): List<Job> {
  const { actor, db } = context;
  const { where, share, sort, orderBy } = among;
  const words = searchMatch(actor, search);
  if (!words) return { rows: () => [], count: () => 0 };
  const match = and(words, exceptId === undefined ? undefined : sql`${searchedJobId} <> ${exceptId}`);

  if (share === 'little') {
    const both = sql`${match} and ${searchedJobId} in (select ${jobs.id} from ${jobs} where ${where})`;
    return { rows: jobList(context, isMatch(both), orderBy).rows, count: () => countMatches(context, both) };
  }

  const list = jobList(context, and(where, isMatch(match)), orderBy);

  // The search index is itself in date order, so it can stop at the end of the page.
  function rowsByDate({ limit, offset }: Window) {
    const page = db.all<{ id: number }>(sql`
      select ${jobs.id} from job_search cross join ${jobs} on ${jobs.id} = ${searchedJobId}
      where ${and(match, where)}
      order by job_search.rowid ${sql.raw(sort === 'date-asc' ? 'asc' : 'desc')} limit ${limit} offset ${offset}`);
    return loadJobs(
      context,
      page.map(({ id }) => id),
    );
  }

  // It also holds no deleted job, so with no filter it can count by itself.
  return {
    rows: sort.startsWith('date') ? rowsByDate : list.rows,
    count: share === 'all' ? () => countMatches(context, match) : list.count,
  };
}

const isMatch = (match?: SQL) => sql`${jobs.id} in (select ${searchedJobId} from job_search where ${match})`;

const countMatches = ({ db }: Context, match?: SQL) =>
  db.get<{ total: number }>(sql`select count(*) as total from job_search where ${match}`).total;

/** `#12` is that job alone. Anything else is looked for in the search index. */
export function matchesTyped(actor: Actor, search: string) {
  const jobNumber = search.startsWith('#') ? typedJobNumber(search) : undefined;
  return jobNumber === undefined ? matchesSearch(actor, search) : eq(jobs.id, jobNumber);
}

/** The start of an order that puts job 12 first when `12` was typed. */
export function typedJobFirst(search?: string | null) {
  const jobNumber = typedJobNumber(search ?? '');
  return jobNumber === undefined ? [] : [desc(eq(jobs.id, jobNumber))];
}
