import { AppError } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import { LOCATION_UNAVAILABLE } from '#shared/rules/dispatch/field-actions.ts';
import type { ConflictCause } from '#shared/schemas/dispatch/conflicts.ts';
import type { LateLocationInput, Work, WorkOrigin } from '#shared/schemas/dispatch/field-work.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { dataEpoch } from '#server/db/stored-values.ts';
import { canSeeJob, findJob, requireJob, saveJob } from '#server/features/work/jobs/index.ts';
import { applyWork } from './apply-work.ts';
import { wasEverAssigned } from './assignments.ts';
import { recordCollection } from './collections.ts';
import { fillBlanks } from './fill-blanks.ts';
import { bookFollowUp } from './follow-ups.ts';
import { judgeWork } from './judge-work.ts';
import { keepForOffice } from './keep-for-office.ts';
import { placeLatePhoto } from './late-photo.ts';

type Arrival = {
  jobKey: JobKey;
  origin: WorkOrigin;
  work: Work;
  /** May refuse work that is about to be applied. Late work is never refused. */
  check?: (job: JobRow) => void;
};

export type Outcome =
  | { job: JobRow; photoId?: number; isNews: boolean }
  | { conflict: ReturnType<typeof keepForOffice> };

/** Work that cannot go onto its job waits for the office, unless it is a photo whose trip has been placed already. */
export function keepLateWork(
  context: Context,
  job: JobRow | undefined,
  { jobKey, origin, work }: Arrival,
  cause: ConflictCause,
): Outcome {
  const jobUuid = job?.uuid ?? String(jobKey);
  const placed = work.kind === 'photo' && placeLatePhoto(context, job, jobUuid, work);
  if (placed) return placed;
  const subject = { jobId: job?.id ?? null, jobUuid, jobSummary: origin.jobSummary ?? null, cause };
  const conflict = keepForOffice(context, subject, work);
  // The driver has the money, whatever the office decides.
  recordCollection(context, job ?? jobUuid, work, conflict.id);
  return { conflict };
}

/** Applies work from a desk. A driver's is applied too, unless the job has moved on: then the office decides. */
export function receiveWork(context: Context, { jobKey, origin, work, check }: Arrival): Outcome {
  const job = findWorkedJob(context, jobKey, origin);
  const keep = (cause: ConflictCause) => keepLateWork(context, job, { jobKey, origin, work }, cause);
  if (!job) return keep('lost');

  const verdict = can(context.actor, 'dispatch.write') ? 'apply' : judgeWork(context, job, work);
  if (verdict === 'known') {
    fillBlanks(context, job, work);
    return { job, isNews: false };
  }
  if (verdict !== 'apply') return keep(verdict);
  check?.(job);
  const photoId = applyWork(context, job, work);
  if (work.kind === 'dry-run') bookFollowUp(context, job, work);
  return { job, photoId, isNews: true };
}

/** A location that the phone found only after its start or completion had gone. It fills a blank and nothing else. */
export function receiveLateLocation(context: Context, jobKey: JobKey, input: LateLocationInput) {
  const job = findWorkedJob(context, jobKey, input);
  const column = input.of === 'start' ? 'gpsStart' : 'gpsComplete';
  if (job && canSeeJob(context.actor, job) && !job.reconciledAt && job[column] === LOCATION_UNAVAILABLE) {
    saveJob(context, job, { [column]: input.gpsLocation });
  }
}

/** Undefined when a phone names a job that this database does not have. */
export function findWorkedJob(context: Context, jobKey: JobKey, origin: WorkOrigin) {
  const { db, actor } = context;
  if (origin.recordedBy && origin.recordedBy !== actor.id) throw new AppError('not_signed_in');
  if (can(actor, 'dispatch.write')) return requireJob(context, jobKey);

  const job = findJob(db, jobKey);
  const isUuid = typeof jobKey === 'string';
  if (!job && isUuid) return undefined;
  const isFromBeforeRestore = isUuid && origin.dataEpoch && origin.dataEpoch !== dataEpoch.read(db);
  if (job && (isFromBeforeRestore || wasEverAssigned(db, job, actor.id))) return job;
  throw new AppError('job_not_found');
}
