import type { ConflictCause } from '#shared/schemas/dispatch/conflicts.ts';
import type { ScaleTicket, Work } from '#shared/schemas/dispatch/field-work.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { ConflictRow } from '#server/db/schema/conflicts.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { isOwnCompletion } from '#server/features/work/jobs/index.ts';
import { findCollection } from './collections.ts';
import { openConflictOf, worksOf } from './keep-for-office.ts';
import { actsOn, isDriversAct } from './reports.ts';
import { differsFromTold } from './told.ts';

/** `known` is on the job already, and can only fill its blanks. A cause sends the work to the office. */
type Verdict = 'apply' | 'known' | ConflictCause;

/** What to do with a driver's work, given what has become of the job since the phone loaded it. */
export function judgeWork(context: Context, job: JobRow, work: Work): Verdict {
  const { db, actor } = context;
  if (job.deletedAt) return 'deleted';
  // It goes where its extra goes: onto the job, whatever has become of that.
  if (work.kind === 'photo' && work.step === 'extra') return 'apply';
  // Photos may come long after the completion that they prove, when a desk has given the job to someone else.
  if (work.kind === 'photo' && job.status === 'completed' && isOwnCompletion(context, job)) return 'apply';
  if (job.assignedDriverId !== actor.id) return 'reassigned';
  const waiting = openConflictOf(context, job.uuid);
  if (waiting && belongsWith(db, waiting, work)) return waiting.cause;

  switch (job.status) {
    case 'scheduled':
    case 'in-progress':
      if (differsFromTold(db, job, work.told)) return 'changed';
      return work.kind === 'start' && job.status === 'in-progress' ? 'known' : 'apply';
    case 'cancelled': {
      if (job.outcome !== 'dry-run') return 'cancelled';
      if (work.kind === 'photo') return 'apply';
      if (work.kind === 'complete' || work.kind === 'scale-ticket') return 'cancelled';
      const [dryRun] = actsOn(db, job.id, 'dry-run');
      const isAnotherDrivers = dryRun && dryRun.actorId !== actor.id && isDriversAct(db, job, dryRun);
      return isAnotherDrivers ? 'cancelled' : 'known';
    }
    case 'completed':
      return judgeAfterCompletion(context, job, work);
  }
}

/** One trip is decided as a whole, so the rest of it follows the part that already waits. */
function belongsWith(db: Db, waiting: ConflictRow, work: Work) {
  if (waiting.cause === 'changed') return true;
  return work.kind === 'scale-ticket' && worksOf(db, waiting.id).some(({ kind }) => kind === 'complete');
}

function judgeAfterCompletion(context: Context, job: JobRow, work: Work): Verdict {
  // A late ticket is meant for a completed job, whoever completed it.
  if (work.kind === 'scale-ticket') return judgeTicket(job, work);
  if (work.kind === 'photo' && work.step === 'scale-ticket') return 'apply';
  if (!isOwnCompletion(context, job) || work.kind === 'dry-run') return 'completed';

  if (work.kind !== 'complete') return 'known';
  // A second completion may bring the weight or the amount, but the first one's time stands.
  const cents = findCollection(context, job, work)?.cents ?? work.collectedCents;
  if (cents !== undefined && cents !== job.collectedCents) {
    if (job.reconciledAt) return 'billed';
    if (job.collectedCents !== null) return 'completed';
  }
  const verdict = judgeTicket(job, work);
  return verdict === 'apply' ? 'known' : verdict;
}

export function judgeTicket(job: JobRow, { weightLbs }: ScaleTicket): Verdict {
  if (weightLbs === undefined || weightLbs === job.weightLbs) return 'known';
  if (job.reconciledAt) return 'billed';
  return job.weightLbs === null ? 'apply' : 'weighed';
}
