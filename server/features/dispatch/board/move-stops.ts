import { AppError, invalidField } from '#shared/errors.ts';
import { placementOf, samePlacement, type Move } from '#shared/rules/dispatch/route-order.ts';
import { timeOf } from '#shared/values/dates.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import { findUser } from '#server/features/platform/users/index.ts';
import { requireJob, saveJob } from '#server/features/work/jobs/index.ts';

/** Makes all the moves or, when another desk or a driver got to one of the jobs first, none. */
export function moveStops(context: Context, moves: Move[]) {
  for (const { jobId, from, to } of moves) {
    const job = requireJob(context, jobId);
    // A stop that was finished meanwhile needs no new number, and is no reason to refuse the others.
    if (!isOpen(job) && from.driverId === to.driverId && from.day === to.day) continue;
    if (!isOpen(job) || !samePlacement(from, placementOf({ ...job, scheduledDate: job.scheduledAt }))) {
      throw new AppError('conflict', { reason: { key: 'board.changedMeanwhile', values: { id: jobId } } });
    }
    if (to.driverId !== null && findUser(context.db, to.driverId)?.role !== 'driver') {
      throw invalidField('driverId', 'validation.notADriver');
    }
    const scheduledAt = `${to.day}T${timeOf(job.scheduledAt)}`;
    saveJob(context, job, { assignedDriverId: to.driverId, routePosition: to.position, scheduledAt });
  }
}
