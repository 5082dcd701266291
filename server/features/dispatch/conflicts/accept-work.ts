// What Accept does to a job. The preview runs the same code and rolls it back, so the two cannot differ.
import { createHash } from 'node:crypto';
import { AppError, invalidField } from '#shared/errors.ts';
import { changesBetween } from '#shared/rules/work/job-changes.ts';
import type { AcceptChoices, AcceptEffects } from '#shared/schemas/dispatch/conflicts.ts';
import type { Work } from '#shared/schemas/dispatch/field-work.ts';
import type { Context } from '#server/context.ts';
import type { ConflictRow } from '#server/db/schema/conflicts.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import {
  actsOn,
  applyWork,
  bookFollowUp,
  columnsAsTold,
  describeFollowUp,
  fillBlanks,
  outcomeOf,
  placeLostCollections,
  reportsIn,
  setAside,
  worksOf,
} from '#server/features/dispatch/field-work/index.ts';
import { isDriving } from '#server/features/platform/users/index.ts';
import { findJob, requireUnlocked, saveJob, showJob } from '#server/features/work/jobs/index.ts';
import { toldOtherwise } from './find-conflicts.ts';
import { dumpNameOf, nameOf } from './show-reports.ts';

/** Puts the work on its job, or on `jobId` if its own was lost, and says what that changed. */
export function acceptWork(context: Context, conflict: ConflictRow, choices: AcceptChoices): AcceptEffects {
  const { db } = context;
  const job = requireTarget(context, conflict, choices.jobId);
  const before = { record: showJob(context, job), followUp: describeFollowUp(db, job.id) };

  const works = worksOf(db, conflict.id);
  const completionStands = job.status === 'completed' && has(works, 'dry-run') && !has(works, 'complete');
  if (conflict.jobId === null) placeLostCollections(context, conflict.jobUuid, job.id);
  putOnJob(context, conflict, job, works, choices);

  const record = showJob(context, job);
  const effects = {
    jobId: job.id,
    changes: changesBetween(before.record, record),
    dumpSite:
      record.dumpSiteId === job.dumpSiteId
        ? null
        : { before: dumpNameOf(db, job.dumpSiteId), after: dumpNameOf(db, record.dumpSiteId) },
    photosAdded: record.photoCount - before.record.photoCount,
    isRestored: job.deletedAt !== null,
    completionStands,
    followUp: followUpEffect(before.followUp.jobId, describeFollowUp(db, job.id).jobId, job.outcome, record.outcome),
  };
  const digest = createHash('sha256')
    .update(JSON.stringify([effects, works.length]))
    .digest('hex');
  return { ...effects, digest };
}

function requireTarget({ db }: Context, conflict: ConflictRow, otherJobId: AcceptChoices['jobId']) {
  const jobId = conflict.jobId ?? otherJobId;
  if (!jobId) throw new AppError('conflict', { reason: 'conflicts.needsJob', fields: { jobId: 'conflicts.needsJob' } });
  const job = findJob(db, jobId);
  if (!job || (job.deletedAt && conflict.jobId === null)) throw invalidField('jobId', 'errors.job_not_found');
  return job;
}

const has = (works: Work[], kind: Work['kind']) => works.some((work) => work.kind === kind);

export function inDriversName(context: Context, { driverId }: ConflictRow): Context {
  return { ...context, actor: { id: driverId, name: nameOf(context.db, driverId) ?? '', role: 'driver' } };
}

/** In the driver's name and with their times. */
function putOnJob(context: Context, conflict: ConflictRow, job: JobRow, works: Work[], { keepDetails }: AcceptChoices) {
  const { db } = context;
  const { driverId } = conflict;
  const asDriver = inDriversName(context, conflict);
  const current = () => findJob(db, job.id) ?? job;

  // A job that was done stays done, whoever failed at it before or after.
  const isDone = job.status === 'completed' || has(works, 'complete');
  const finishes = has(works, 'complete') || (has(works, 'dry-run') && !isDone);
  const wasFinished = outcomeOf(job) !== null;
  const start = works.findLast(({ kind }) => kind === 'start');
  const told = keepDetails ? undefined : toldOtherwise(db, job, works);

  if (finishes) requireUnlocked(job);
  saveJob(context, job, { deletedAt: null, ...(told && columnsAsTold(context, job, told)) });
  for (const work of works) {
    const isOutrun = work.kind === 'start' ? outcomeOf(current()) !== null : work.kind === 'dry-run' && isDone;
    if (!isOutrun) applyWork(asDriver, current(), work);
  }
  const dryRun = works.findLast((work) => work.kind === 'dry-run');
  if (dryRun && !isDone) bookFollowUp(asDriver, job, dryRun);
  // The job shows one report under one name. A ticket for another's completion is a report of its own.
  for (const report of reportsIn(works)) {
    if (report.outcome === 'dry-run' ? isDone : report.outcome === null)
      setAside(context, job.id, { authorId: driverId, report });
  }

  if (finishes) {
    const startedBy = actsOn(db, job.id, 'started')[0]?.actorId;
    const isAnothersStart = startedBy !== undefined && startedBy !== driverId;
    if (start)
      saveJob(asDriver, current(), { startedAt: start.at, gpsStart: start.gpsLocation }, { occurredAt: start.at });
    else if (isAnothersStart) saveJob(context, current(), { startedAt: null, gpsStart: null });
  } else if (start && wasFinished && job.assignedDriverId === driverId) {
    fillBlanks(asDriver, current(), start);
  }

  // Whoever finished the job gets it. A start alone takes it only while it is unfinished and the driver still employed.
  if (finishes || (start && !wasFinished && isDriving(db, driverId)))
    saveJob(context, current(), { assignedDriverId: driverId });
}

function followUpEffect(
  idBefore: number | null,
  idAfter: number | null,
  outcomeBefore: JobRow['outcome'],
  outcomeAfter: JobRow['outcome'],
): AcceptEffects['followUp'] {
  // A new job's number is left out, since a preview's would be another.
  if (idBefore === null) return idAfter === null ? null : { effect: 'booked', jobId: null };
  if (idAfter === null) return { effect: 'withdrawn', jobId: idBefore };
  return outcomeBefore && !outcomeAfter ? { effect: 'stands', jobId: idAfter } : null;
}
