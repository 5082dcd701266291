import { eq } from 'drizzle-orm';
import type { Db } from '#server/db/connection.ts';
import { jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { selectJobs } from '#server/db/select-jobs.ts';
import { findJob } from './find-job.ts';

/** Still to be done, or done: no dry run, and neither cancelled nor deleted. */
export const givesService = (job: JobRow) => job.status !== 'cancelled' && job.deletedAt === null;

/** Every trip that was booked for one service: the first job, and the follow-ups of its dry runs. */
export function tripsOf(db: Db, job: JobRow): JobRow[] {
  const earlier = job.followUpOfJobId ? findJob(db, job.followUpOfJobId) : undefined;
  return earlier ? tripsOf(db, earlier) : withFollowUps(db, job);
}

function withFollowUps(db: Db, job: JobRow): JobRow[] {
  const followUps = selectJobs(db).where(eq(jobs.followUpOfJobId, job.id)).orderBy(jobs.id).all();
  return [job, ...followUps.flatMap((followUp) => withFollowUps(db, followUp))];
}
