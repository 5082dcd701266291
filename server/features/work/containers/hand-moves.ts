import { and, eq, isNull } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import type { MoveInput } from '#shared/schemas/work/containers.ts';
import { dayAt, isDay } from '#shared/values/dates.ts';
import { CLOCK_TOLERANCE_MS } from '#shared/values/schedule.ts';
import { userIdOf, type Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import { containerMoves } from '#server/db/schema/containers.ts';
import { sites } from '#server/db/schema/customers.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { whenItHappened } from '#server/features/work/jobs/index.ts';
import { requireContainer, showContainer } from './find-containers.ts';
import { movesAround, updatePlace } from './place.ts';

export function requirePlace(db: Db, { status, siteId }: Pick<MoveInput, 'status' | 'siteId'>) {
  if (status !== 'on-site') {
    if (siteId) throw invalidField('siteId', 'containers.problems.siteNotWanted');
    return { status, siteId: null };
  }
  if (!siteId) throw invalidField('siteId', 'containers.problems.needsSite');
  if (!hasRow(db, sites, and(eq(sites.id, siteId), isNull(sites.deletedAt))))
    throw invalidField('siteId', 'errors.site_not_found');
  return { status, siteId };
}

/** Now, or just after a move that a clock running a little fast has dated later: the office's word must hold. */
function afterLatestMove({ db, now }: Context, id: number) {
  const latest = movesAround(db, id, now.toISOString()).at(-1);
  const afterMs = latest?.at ? Date.parse(latest.at) + 1 : 0;
  if (latest?.jobId && afterMs > now.getTime() + CLOCK_TOLERANCE_MS) {
    throw new AppError('conflict', {
      reason: { key: 'containers.problems.jobInFuture', values: { id: latest.jobId } },
    });
  }
  return new Date(Math.max(now.getTime(), afterMs)).toISOString();
}

/** `at` is an instant. Without one the move is the box's latest; with one it takes its place among the others. */
export function moveContainer(context: Context, id: number, { at, note, cost, ...place }: MoveInput) {
  const { db, actor } = context;
  requireContainer(db, id);
  const move = { ...requirePlace(db, place), at: at ?? afterLatestMove(context, id), note, costCents: cost };
  db.insert(containerMoves)
    .values({ ...move, containerId: id, source: 'hand', userId: userIdOf(actor) })
    .run();
  recordEvent(context, {
    entity: 'inventory',
    entityId: id,
    kind: 'container-moved',
    occurredAt: move.at,
    after: move,
  });
  updatePlace(context, id, move.at);
  return showContainer(db, id);
}

/** A desk may give a day or a time of day. Today's date alone means now. */
export function moveAtDesk(context: Context, id: number, input: MoveInput) {
  const { now, timeZone } = context;
  const isNow = !input.at || (isDay(input.at) && input.at === dayAt(now, timeZone));
  const at = isNow ? null : whenItHappened(context, input.at);
  if (at && Date.parse(at) > now.getTime() + CLOCK_TOLERANCE_MS)
    throw invalidField('at', 'inventory.entries.notInFuture');
  return moveContainer(context, id, { ...input, at });
}

export function takeBackMove(context: Context, id: number, moveId: number) {
  const { containerId, source } = containerMoves;
  const move = context.db
    .delete(containerMoves)
    .where(and(eq(containerMoves.id, moveId), eq(containerId, id), eq(source, 'hand')))
    .returning()
    .get();
  if (!move) throw new AppError('not_found');
  recordEvent(context, { entity: 'inventory', entityId: id, kind: 'container-move-taken-back', before: move });
  updatePlace(context, id, move.at);
  return showContainer(context.db, id);
}
