import { and, desc, eq, not, sql, type SQL } from 'drizzle-orm';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import type { JobFilters } from '#shared/schemas/work/jobs/jobs.ts';
import { dayAt } from '#shared/values/dates.ts';
import { typedJobNumber } from '#shared/values/search.ts';
import type { Actor, Context } from '#server/context.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import type { List, Window } from '#server/http/paging.ts';
import { jobIdsIn, jobList, loadJobs } from './load-jobs.ts';
import { isSearchedBefore, isSearchedFrom, matchesSearch, searchedJobId, searchMatch } from './search-index.ts';

/** The jobs to search: the other filters, how much of the history they leave, and the order. */
export type SearchScope = { where?: SQL; share: 'little' | 'much' | 'all'; sort: JobFilters['sort']; orderBy: SQL[] };

/** A common word matches most of the history, so each way here avoids reading the row of every match. */
export function searchJobs(context: Context, search: string, among: SearchScope, exceptId?: number): List<Job> {
  const { where, share, sort, orderBy } = among;
  const words = searchMatch(context.actor, search);
  if (!words) return { rows: () => [], count: () => 0 };
  const match = and(words, exceptId === undefined ? undefined : sql`${searchedJobId} <> ${exceptId}`);

  if (share === 'little') {
    const both = sql`${match} and ${searchedJobId} in (select ${jobs.id} from ${jobs} where ${where})`;
    return { rows: jobList(context, isMatch(both), orderBy).rows, count: () => countMatches(context, both) };
  }

  const list = jobList(context, and(where, isMatch(match)), orderBy);

  const rowsByDate = (window: Window) =>
    loadJobs(context, idsByDate(context, and(match, where), sort === 'date-asc' ? 'asc' : 'desc', window));

  // It also holds no deleted job, so with no filter it can count by itself.
  return {
    rows: sort.startsWith('date') ? rowsByDate : list.rows,
    count: share === 'all' ? () => countMatches(context, match) : list.count,
  };
}

/** The search index is itself in date order, so it can stop at the end of the page. */
function idsByDate({ db }: Context, where: SQL | undefined, direction: 'asc' | 'desc', { limit, offset }: Window) {
  const page = db.all<{ id: number }>(sql`
    select ${jobs.id} from job_search cross join ${jobs} on ${jobs.id} = ${searchedJobId} where ${where}
    order by job_search.rowid ${sql.raw(direction)} limit ${limit} offset ${offset}`);
  return page.map(({ id }) => id);
}

/** Kept for the latest past jobs, however many visits a series has ahead. */
const PAST_PLACES = 3;

/** What a caller most likely asks about: the job with that number, today's and the next, then the latest. */
export function nearestMatches(context: Context, search: string, limit: number) {
  const number = typedJobNumber(search);
  const numbered =
    number === undefined ? [] : jobIdsIn(context.db, and(isLive, eq(jobs.id, number)), [jobs.id], { limit, offset: 0 });
  const match = number !== undefined && search.startsWith('#') ? undefined : searchMatch(context.actor, search);
  const find = (where: SQL | undefined, direction: 'asc' | 'desc') =>
    match ? idsByDate(context, and(match, where), direction, { limit, offset: 0 }) : [];

  const today = dayAt(context.now, context.timeZone);
  const stands = sql`(${jobs.status} <> 'cancelled' or ${jobs.outcome} is not null)`;
  const past = find(isSearchedBefore(today), 'desc');
  const coming = find(and(isSearchedFrom(today), stands), 'asc').slice(0, limit - Math.min(past.length, PAST_PLACES));
  const found = [...numbered, ...coming, ...past];
  if (found.length < limit + numbered.length) found.push(...find(and(isSearchedFrom(today), not(stands)), 'asc'));
  return loadJobs(context, [...new Set(found)].slice(0, limit));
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
