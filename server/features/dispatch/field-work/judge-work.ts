import { dumpColumnsOf } from '#shared/rules/money/dump-cost.ts';
import type { ConflictCause } from '#shared/schemas/dispatch/conflicts.ts';
import type { ScaleTicket, Work } from '#shared/schemas/dispatch/field-work.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { saveJob, type JobColumns } from '#server/features/work/jobs/index.ts';

/** `known` is on the job already, and can only fill its blanks. A cause sends the work to the office. */
type Verdict = 'apply' | 'known' | ConflictCause;

/** What to do with a driver's work, given what has become of the job since the phone loaded it. */
export function judgeWork(job: JobRow, driverId: number, work: Work): Verdict {
  if (job.deletedAt) return 'deleted';
  if (job.assignedDriverId !== driverId) return 'reassigned';

  switch (job.status) {
    case 'scheduled':
      return 'apply';
    case 'in-progress':
      return work.kind === 'start' ? 'known' : 'apply';
    case 'cancelled':
      if (job.outcome !== 'dry-run') return 'cancelled';
      if (work.kind === 'photo') return 'apply';
      return work.kind === 'start' || work.kind === 'dry-run' ? 'known' : 'cancelled';
    case 'completed':
      return judgeAfterCompletion(job, job.completedById === driverId, work);
  }
}

function judgeAfterCompletion(job: JobRow, isOwnCompletion: boolean, work: Work): Verdict {
  // A late ticket is meant for a completed job, whoever completed it.
  if (work.kind === 'scale-ticket') return judgeTicket(job, work);
  if (work.kind === 'photo' && work.step === 'scale-ticket') return 'apply';
  if (!isOwnCompletion || work.kind === 'dry-run') return 'completed';

  if (work.kind === 'photo') return 'apply';
  if (work.kind === 'start') return 'known';
  // A second completion may bring the weight, but the first one's time stands.
  const verdict = judgeTicket(job, work);
  return verdict === 'apply' ? 'known' : verdict;
}

function judgeTicket(job: JobRow, { weightLbs }: ScaleTicket): Verdict {
  if (weightLbs === undefined || weightLbs === job.weightLbs) return 'known';
  if (job.reconciledAt) return 'billed';
  return job.weightLbs === null ? 'apply' : 'weighed';
}

/** The office often hears of a job by telephone first. The driver's own report then adds what the job lacks. */
export function fillBlanks(context: Context, job: JobRow, work: Work) {
  if (!job.reconciledAt) saveJob(context, job, missingColumns(job, work), { occurredAt: work.at });
}

function missingColumns(job: JobRow, work: Work): JobColumns {
  if (work.kind === 'photo') return {};
  if (work.kind === 'start') {
    // A start with no location was set at a desk, and bears the time at which the office heard of it.
    const latest = job.startedAt ?? job.completedAt ?? job.cancelledAt;
    const isBetter = job.gpsStart === null && latest !== null && work.at < latest;
    return isBetter ? { startedAt: work.at, gpsStart: work.gpsLocation } : {};
  }

  const ifBlank = <Value>(present: unknown, reported: Value) => (present === null ? reported : undefined);
  const ticket = work.kind !== 'dry-run' && {
    weightLbs: ifBlank(job.weightLbs, work.weightLbs),
    scaleTicketNumber: ifBlank(job.scaleTicketNumber, work.scaleTicketNumber),
    ...ifBlank(job.dumpSiteId, dumpColumnsOf(work)),
  };
  const ending = work.kind !== 'scale-ticket' && {
    gpsComplete: ifBlank(job.gpsComplete, work.gpsLocation),
    completionNotes: ifBlank(job.completionNotes, work.notes),
  };
  const payment = work.kind === 'complete' && { collectedCents: ifBlank(job.collectedCents, work.collectedCents) };
  return { ...ticket, ...ending, ...payment };
}
