import { dumpColumnsOf } from '#shared/rules/money/dump-cost.ts';
import type { ScaleTicket, Work } from '#shared/schemas/dispatch/field-work.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { requireUnlocked, saveJob, statusColumns } from '#server/features/work/jobs/index.ts';
import { addPhoto } from '#server/features/work/photos/index.ts';
import { bookFollowUp } from './follow-ups.ts';

const ticketColumns = ({ weightLbs, scaleTicketNumber, ...dump }: ScaleTicket) => ({
  weightLbs,
  scaleTicketNumber,
  ...dumpColumnsOf(dump),
});

/** Writes the work onto the job in the actor's name, and gives the id of a photo. Whether to is decided before. */
export function applyWork(context: Context, job: JobRow, work: Work): number | undefined {
  const { at: occurredAt, gpsLocation } = work;
  if (work.kind === 'photo') {
    return addPhoto(context, job, { file: work.file, step: work.step, takenAt: occurredAt, gpsLocation });
  }

  requireUnlocked(job);
  switch (work.kind) {
    case 'start': {
      const columns = { ...statusColumns(context, 'in-progress', occurredAt), gpsStart: gpsLocation };
      saveJob(context, job, columns, { kind: 'started', occurredAt });
      break;
    }
    case 'complete': {
      const columns = {
        ...statusColumns(context, 'completed', occurredAt),
        ...ticketColumns(work),
        gpsComplete: gpsLocation ?? undefined,
        completionNotes: work.notes,
        collectedCents: work.collectedCents,
      };
      saveJob(context, job, columns, { kind: 'completed', occurredAt });
      break;
    }
    case 'scale-ticket':
      saveJob(context, job, ticketColumns(work), { occurredAt });
      break;
    case 'dry-run': {
      const columns = {
        ...statusColumns(context, 'cancelled', occurredAt),
        outcome: 'dry-run',
        dryRunReason: work.reason,
        gpsComplete: gpsLocation,
        completionNotes: work.notes,
      } as const;
      const saved = saveJob(context, job, columns, { kind: 'dry-run', occurredAt });
      if (job.outcome !== 'dry-run') bookFollowUp(context, saved, occurredAt);
      break;
    }
  }
  return undefined;
}
