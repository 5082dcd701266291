import { eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { AcceptChoices, AcceptInput, DismissInput } from '#shared/schemas/dispatch/conflicts.ts';
import type { Context } from '#server/context.ts';
import { withoutSaving } from '#server/db/connection.ts';
import { conflicts, type ConflictRow } from '#server/db/schema/conflicts.ts';
import { worksOf } from '#server/features/dispatch/field-work/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { acceptWork } from './accept-work.ts';
import { requireConflict, showConflict } from './find-conflicts.ts';

const outOfDate = () => new AppError('stale_version', { reason: 'conflicts.outOfDate' });

export function previewAccepting(context: Context, id: number, choices: AcceptChoices) {
  return withoutSaving(context.db, () => acceptWork(context, requireOpen(context, id), choices));
}

export function acceptConflict(context: Context, id: number, { previewed, ...choices }: AcceptInput) {
  const conflict = requireOpen(context, id);
  const { jobId, digest } = acceptWork(context, conflict, choices);
  if (previewed && previewed !== digest) throw outOfDate();
  return settle(context, { ...conflict, jobId }, 'accepted', { keepDetails: Boolean(choices.keepDetails) });
}

/** The work stays on record under its conflict, and the job stays as it is. */
export function dismissConflict(context: Context, id: number, { workCount }: DismissInput) {
  const conflict = requireOpen(context, id);
  if (workCount && workCount !== worksOf(context.db, id).length) throw outOfDate();
  return settle(context, conflict, 'dismissed');
}

export function requireOpen({ db }: Context, id: number) {
  const conflict = requireConflict(db, id);
  if (conflict.status !== 'open') throw new AppError('already_settled');
  return conflict;
}

export function settle(context: Context, conflict: ConflictRow, status: 'accepted' | 'dismissed', chosen = {}) {
  const { db, actor, now } = context;
  const { id, jobId } = conflict;
  const changes = { status, jobId, settledAt: now.toISOString(), settledById: actor.id };
  db.update(conflicts).set(changes).where(eq(conflicts.id, id)).run();
  if (jobId)
    recordEvent(context, {
      entity: 'job',
      entityId: jobId,
      kind: `conflict-${status}`,
      after: { conflictId: id, ...chosen },
    });
  return showConflict(db, { ...conflict, ...changes });
}
