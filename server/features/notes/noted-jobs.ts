import { and, eq, sql } from 'drizzle-orm';
import { searchExpression, typedJobNumber } from '#shared/rules/search.ts';
import type { Job } from '#shared/schemas/job-record.ts';
import type { NotesFilter, NotesSummary } from '#shared/schemas/notes.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { hasNotes, jobs } from '#server/db/schema/jobs.ts';
import type { List } from '#server/http/paging.ts';
import { loadJobs } from '../jobs/load-jobs.ts';
import { searchedJobId } from '../jobs/search-index.ts';

function matches(search: string) {
  const jobNumber = typedJobNumber(search);
  if (jobNumber !== undefined && search.startsWith('#')) return eq(jobs.id, jobNumber);
  // Every column of the index, notes included: whoever may open this list may see them all.
  const expression = searchExpression(search);
  return expression
    ? sql`${jobs.id} in (select ${searchedJobId} from job_search where job_search match ${expression})`
    : sql`false`;
}

function notedJobs({ search, status }: NotesFilter) {
  const where = and(hasNotes, status ? eq(jobs.status, status) : undefined);
  if (search) return sql`from jobs where ${and(where, matches(search))}`;
  // Left to itself, SQLite walks the index of all jobs and reads each row to see whether it has a note.
  return sql`from jobs indexed by jobs_with_notes where ${where}`;
}

export function listNotedJobs(context: Context, filter: NotesFilter): List<Job> {
  const { db } = context;
  const jobNumber = typedJobNumber(filter.search ?? '');
  const typedJobFirst = jobNumber === undefined ? sql.empty() : sql`id = ${jobNumber} desc,`;
  return {
    rows({ limit, offset }) {
      const page = db.all<{ id: number }>(sql`
        select id ${notedJobs(filter)}
        order by ${typedJobFirst} scheduled_at desc, id desc limit ${limit} offset ${offset}`);
      return loadJobs(
        context,
        page.map(({ id }) => id),
      );
    },
    count: () => db.get<{ total: number }>(sql`select count(*) as total ${notedJobs(filter)}`).total,
  };
}

export function summariseNotedJobs(db: Db, filter: NotesFilter) {
  return db.get<NotesSummary>(sql`
    select
      count(*) as jobs,
      count(*) filter (where status = 'completed') as completed,
      coalesce(sum(photo_count), 0) as photos,
      count(*) filter (where photo_count > 0) as jobsWithPhotos
    ${notedJobs(filter)}`);
}
