import { eq } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import type { Work } from '#shared/schemas/dispatch/field-work.ts';
import type { Context } from '#server/context.ts';
import { conflicts, type ConflictRow } from '#server/db/schema/conflicts.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { actionsOf, applyWork } from '#server/features/dispatch/field-work/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findUser } from '#server/features/platform/users/index.ts';
import { findJob, requireUnlocked, saveJob } from '#server/features/work/jobs/index.ts';
import { requireConflict, showConflict } from './find-conflicts.ts';

/** Puts the driver's work on the job, in their name and with their times. `otherJobId` stands in for a lost job. */
export function acceptConflict(context: Context, id: number, otherJobId: number | null | undefined) {
  const { db } = context;
  const conflict = requireOpen(context, id);
  const jobId = conflict.jobId ?? otherJobId;
  if (!jobId) throw new AppError('conflict', { reason: 'conflicts.needsJob', fields: { jobId: 'conflicts.needsJob' } });

  function currentJob() {
    const job = jobId ? findJob(db, jobId) : undefined;
    if (!job || (job.deletedAt && conflict.jobId === null)) throw invalidField('jobId', 'errors.job_not_found');
    return job;
  }

  const works = actionsOf(db, id).map((action) => action.work);
  const job = currentJob();
  if (works.some((work) => work.kind !== 'photo')) requireUnlocked(job);
  saveJob(context, job, {
    deletedAt: null,
    ...(takesOver(context, conflict, job, works) && { assignedDriverId: conflict.driverId }),
  });

  const { driver } = showConflict(db, conflict);
  const asDriver: Context = { ...context, actor: { ...driver, role: 'driver' } };
  for (const work of works) {
    const current = currentJob();
    // A late start must not reopen what has been finished since.
    if (work.kind === 'start' && isFinished(current))
      saveJob(asDriver, current, { startedAt: work.at, gpsStart: work.gpsLocation }, { occurredAt: work.at });
    else applyWork(asDriver, current, work);
  }
  return settle(context, { ...conflict, jobId }, 'accepted');
}

/** The work stays on record under its conflict, and the job stays as it is. */
export const dismissConflict = (context: Context, id: number) => settle(context, requireOpen(context, id), 'dismissed');

const isFinished = (job: JobRow) => job.status === 'completed' || job.outcome === 'dry-run';

/** Whoever finished the job gets it. A start alone takes it only while it is unfinished and the driver still employed. */
function takesOver({ db }: Context, { driverId }: ConflictRow, job: JobRow, works: Work[]) {
  if (works.some(({ kind }) => kind === 'complete' || kind === 'dry-run')) return true;
  return works.some(({ kind }) => kind === 'start') && !isFinished(job) && findUser(db, driverId)?.role === 'driver';
}

function requireOpen({ db }: Context, id: number) {
  const conflict = requireConflict(db, id);
  if (conflict.status !== 'open') throw new AppError('already_settled');
  return conflict;
}

function settle(context: Context, conflict: ConflictRow, status: 'accepted' | 'dismissed') {
  const { db, actor, now } = context;
  const { id, jobId } = conflict;
  const changes = { status, jobId, settledAt: now.toISOString(), settledById: actor.id };
  db.update(conflicts).set(changes).where(eq(conflicts.id, id)).run();
  if (jobId)
    recordEvent(context, { entity: 'job', entityId: jobId, kind: `conflict-${status}`, after: { conflictId: id } });
  return showConflict(db, { ...conflict, ...changes });
}
