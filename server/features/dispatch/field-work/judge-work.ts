import type { ConflictCause } from '#shared/schemas/dispatch/conflicts.ts';
import type { ScaleTicket, Work } from '#shared/schemas/dispatch/field-work.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';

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
