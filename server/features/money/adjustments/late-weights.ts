// Drivers' weights for jobs in the books. They wait among the conflicts, which a billing clerk may not see.
import { AppError } from '#shared/errors.ts';
import type { LateWeight } from '#shared/schemas/money/adjustments.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { dismissConflict, waitingWeights, type WaitingWeight } from '#server/features/dispatch/conflicts/index.ts';
import { owedItemOf } from '#server/features/money/books/index.ts';
import { showJob } from '#server/features/work/jobs/index.ts';
import type { List } from '#server/http/paging.ts';
import { previewAdjustment, takesWeight } from './adjust-job.ts';

const lateWeights = (db: Db) => waitingWeights(db).filter(({ job }) => takesWeight(job) && owedItemOf(db, job.id));

function differenceOf(context: Context, { job, conflictId }: WaitingWeight) {
  try {
    return previewAdjustment(context, job.id, { conflictId }).difference;
  } catch (error) {
    if (error instanceof AppError) return null;
    throw error;
  }
}

function showLateWeight(context: Context, late: WaitingWeight): LateWeight {
  const { conflictId, job, driverName, ticket, photos, isTicketOnly } = late;
  return {
    conflictId,
    jobId: job.id,
    customerName: showJob(context, job).customerName ?? null,
    driverName,
    weightLbs: ticket.weightLbs,
    scaleTicketNumber: ticket.scaleTicketNumber ?? null,
    billedWeightLbs: job.weightLbs,
    difference: differenceOf(context, late),
    photoUrls: photos.map(({ id }) => `/api/adjustments/late-weights/photos/${id}`),
    isTicketOnly,
  };
}

export function listLateWeights(context: Context, jobId?: number | null): List<LateWeight> {
  const all = lateWeights(context.db).filter(({ job }) => !jobId || job.id === jobId);
  return {
    count: () => all.length,
    rows: ({ limit, offset }) => all.slice(offset, offset + limit).map((late) => showLateWeight(context, late)),
  };
}

export function requireLatePhoto(db: Db, id: number) {
  const photo = lateWeights(db)
    .flatMap(({ photos }) => photos)
    .find((each) => each.id === id);
  if (!photo) throw new AppError('not_found');
  return photo.file;
}

/** `weightLbs` is what the clerk was shown: the driver may have sent another since. */
export function dismissLateWeight(context: Context, conflictId: number, weightLbs: number) {
  const late = lateWeights(context.db).find((each) => each.conflictId === conflictId && each.isTicketOnly);
  if (!late) throw new AppError('already_settled');
  if (late.ticket.weightLbs !== weightLbs) throw new AppError('stale_version', { reason: 'conflicts.outOfDate' });
  dismissConflict(context, conflictId, {});
}
