import { and, count, desc, eq, sql } from 'drizzle-orm';
import { searchExpression, typedJobNumber } from '#shared/rules/search.ts';
import type { NotesSummary } from '#shared/schemas/notes.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { hasNotes, jobs } from '#server/db/schema/jobs.ts';
import { jobList } from '../jobs/load-jobs.ts';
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

const noted = (search?: string) => and(hasNotes, search ? matches(search) : undefined);

export function listNotedJobs(context: Context, search?: string) {
  const jobNumber = typedJobNumber(search ?? '');
  const typedJobFirst = jobNumber === undefined ? [] : [desc(eq(jobs.id, jobNumber))];
  return jobList(context, noted(search), [...typedJobFirst, desc(jobs.scheduledAt), desc(jobs.id)]);
}

export function summariseNotedJobs(db: Db, search?: string): NotesSummary {
  const sums = db
    .select({
      jobs: count(),
      completed: sql<number>`count(*) filter (where ${jobs.status} = 'completed')`,
      photos: sql<number>`coalesce(sum(${jobs.photoCount}), 0)`,
      jobsWithPhotos: sql<number>`count(*) filter (where ${jobs.photoCount} > 0)`,
    })
    .from(jobs)
    .where(noted(search))
    .get();
  return sums ?? { jobs: 0, completed: 0, photos: 0, jobsWithPhotos: 0 };
}
