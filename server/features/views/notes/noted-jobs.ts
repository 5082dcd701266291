import { and, eq, sql } from 'drizzle-orm';
import type { NotesFilter, NotesSummary } from '#shared/schemas/views/notes.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { searchExpression, typedJobNumber } from '#shared/values/search.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { hasNotes, jobs } from '#server/db/schema/jobs.ts';
import { loadJobs, searchedJobId } from '#server/features/work/jobs/index.ts';
import type { List } from '#server/http/paging.ts';

/** The `from … where …` of the matching jobs, and the order that gives the newest first without sorting them all. */
function notedJobs({ search, status }: NotesFilter) {
  const where = and(hasNotes, status ? eq(jobs.status, status) : undefined);
  if (!search) {
    // Left to itself, SQLite walks the index of all jobs and reads each row to see whether it has a note.
    return { source: sql`from jobs indexed by jobs_with_notes where ${where}`, order: sql`scheduled_at desc, id desc` };
  }

  const jobNumber = typedJobNumber(search);
  const expression = searchExpression(search);
  if (!expression || (jobNumber !== undefined && search.startsWith('#'))) {
    return { source: sql`from jobs where ${where} and id = ${jobNumber ?? null}`, order: sql`id` };
  }
  // Every column of the search index, notes included: whoever may open this list may see them all.
  return {
    source: sql`from job_search cross join jobs on id = ${searchedJobId} where job_search match ${expression} and ${where}`,
    order: jobNumber === undefined ? sql`job_search.rowid desc` : sql`id = ${jobNumber} desc, job_search.rowid desc`,
  };
}

export function listNotedJobs(context: Context, filter: NotesFilter): List<Job> {
  const { db } = context;
  const { source, order } = notedJobs(filter);
  return {
    rows({ limit, offset }) {
      const page = db.all<{ id: number }>(sql`select id ${source} order by ${order} limit ${limit} offset ${offset}`);
      return loadJobs(
        context,
        page.map(({ id }) => id),
      );
    },
    count: () => db.get<{ total: number }>(sql`select count(*) as total ${source}`).total,
  };
}

/** The whole list, for an export. */
export function notedJobIds(db: Db, filter: NotesFilter) {
  const { source, order } = notedJobs(filter);
  return db.all<{ id: number }>(sql`select id ${source} order by ${order}`).map(({ id }) => id);
}

export function summariseNotedJobs(db: Db, filter: NotesFilter) {
  return db.get<NotesSummary>(sql`
    select
      count(*) as jobs,
      count(*) filter (where status = 'completed') as completed,
      coalesce(sum(photo_count), 0) as photos,
      count(*) filter (where photo_count > 0) as jobsWithPhotos
    ${notedJobs(filter).source}`);
}
