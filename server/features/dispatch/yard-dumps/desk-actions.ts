// What a dispatcher does about a load in the yard, besides recording its dump.
import { eq } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { samePlacement, type Move } from '#shared/rules/dispatch/route-order.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import { yardDumps } from '#server/db/schema/yard-dumps.ts';
import { waitingWeights } from '#server/features/dispatch/conflicts/index.ts';
import { takeTicketOff } from '#server/features/dispatch/field-work/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { isDriving } from '#server/features/platform/users/index.ts';
import { dumpOfMove, requireJob } from '#server/features/work/jobs/index.ts';
import { leftInYardAt } from './follow-job.ts';
import { findYardDump, noteGiven, putBackInYard } from './store-dump.ts';

/** For a dump that was recorded on the wrong load. Its ticket leaves the job, and is kept beside it. */
export function undoDump(context: Context, jobKey: JobKey) {
  const job = requireJob(context, jobKey);
  const row = findYardDump(context.db, job.id);
  if (!row?.dumpedAt || leftInYardAt(job) === null) {
    throw new AppError('conflict', { reason: 'yardDumps.errors.notDumped' });
  }
  // The billing office would go on to bill another load's weight.
  if (waitingWeights(context.db).some((late) => late.job.id === job.id)) {
    throw new AppError('conflict', { reason: 'yardDumps.errors.weightWaits' });
  }
  takeTicketOff(context, job);
  putBackInYard(context, row);
  recordEvent(context, { entity: 'job', entityId: job.id, kind: 'yard-dump-undone' });
}

export function moveYardDump(context: Context, move: Move) {
  const { db } = context;
  const { jobId, from, to } = move;
  const row = findYardDump(db, jobId);
  const isWaiting = row?.dumpedAt === null;
  // One that was dumped meanwhile needs no new number, and is no reason to refuse the other moves.
  if (!isWaiting && from.driverId === to.driverId && from.day === to.day) return;
  if (!isWaiting || !samePlacement(from, { driverId: row.driverId, position: row.routePosition, day: row.day })) {
    throw new AppError('conflict', { reason: { key: 'yardDumps.errors.changedMeanwhile', values: { id: jobId } } });
  }
  if (to.driverId !== null && !isDriving(db, to.driverId)) throw invalidField('driverId', 'validation.notADriver');

  const after = { driverId: to.driverId, routePosition: to.position, day: to.day };
  const hasNewDump = to.dumpSiteId !== undefined && row.plannedDumpId === (from.dumpSiteId ?? null);
  const plannedDumpId = hasNewDump ? (dumpOfMove(db, move)?.id ?? null) : undefined;
  db.update(yardDumps)
    .set({ ...after, plannedDumpId })
    .where(eq(yardDumps.jobId, jobId))
    .run();
  if (to.driverId !== null) noteGiven(db, jobId, to.driverId);
  if (to.driverId === from.driverId && to.day === from.day) return;
  recordEvent(context, { entity: 'job', entityId: jobId, kind: 'yard-dump-moved', after });
}
