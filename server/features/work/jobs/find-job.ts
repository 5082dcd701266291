import { eq, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import type { Actor, Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { selectJobs } from '#server/db/select-jobs.ts';
import { prepareWide } from '#server/db/wide-select.ts';

const statements = prepared((db) => ({
  byId: prepareWide(selectJobs(db).where(eq(jobs.id, sql.placeholder('key')))),
  byUuid: prepareWide(selectJobs(db).where(eq(jobs.uuid, sql.placeholder('key')))),
}));

/** Any job, even a deleted one, whoever asks. */
export function findJob(db: Db, key: JobKey) {
  return statements(db)[typeof key === 'number' ? 'byId' : 'byUuid'].all({ key }).at(0);
}

export function canSeeJob(actor: Actor, job: JobRow) {
  return job.deletedAt === null && (can(actor, 'desk.read') || job.assignedDriverId === actor.id);
}

export function requireJob({ db, actor }: Context, key: JobKey) {
  const job = findJob(db, key);
  if (!job || !canSeeJob(actor, job)) throw new AppError('job_not_found');
  return job;
}

export function requireUnlocked(job: JobRow) {
  if (job.reconciledAt) throw new AppError('job_locked', { values: { id: job.id } });
}
