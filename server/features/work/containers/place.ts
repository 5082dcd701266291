// Keeps a box's cached place, and the surprises on its moves, equal to the replay of those moves.
import { and, between, eq, lt, max, sql } from 'drizzle-orm';
import { inOrderOfWork, placeAfter, surpriseOf } from '#shared/rules/work/container-moves.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { containerMoves, containers } from '#server/db/schema/containers.ts';
import { adjustTotal } from '#server/features/work/inventory/index.ts';
import { requireContainer } from './find-containers.ts';

/** They sort before and after every instant. */
export const THE_START = '';
const THE_END = '~';

const ofContainer = eq(containerMoves.containerId, sql.placeholder('id'));
const since = sql.placeholder('since');

const statements = prepared((db) => ({
  lastBefore: db
    .select({ at: max(containerMoves.at) })
    .from(containerMoves)
    .where(and(ofContainer, lt(containerMoves.at, since)))
    .prepare(),
  from: db
    .select()
    .from(containerMoves)
    .where(and(ofContainer, between(containerMoves.at, since, sql.placeholder('until'))))
    .orderBy(containerMoves.at, containerMoves.id)
    .prepare(),
}));

/** A box's moves from an instant on, in order, led by the one that it made last before that. */
export function movesAround(db: Db, id: number, instant: string, until = THE_END) {
  const { lastBefore, from } = statements(db);
  return inOrderOfWork(from.all({ id, until, since: lastBefore.get({ id, since: instant })?.at ?? instant }));
}

/** What the cache has wrong about a box, none of whose moves before `changedAt` has changed. It only reads. */
export function stalePlace(db: Db, id: number, changedAt = THE_START) {
  const container = requireContainer(db, id);
  const moves = movesAround(db, id, changedAt);
  const surprises = moves.flatMap((move, index) => {
    const surprise = surpriseOf(move, moves[index - 1]);
    return move.at >= changedAt && surprise !== move.surprise ? { moveId: move.id, surprise } : [];
  });
  return { container, surprises, place: differences(container, placeAfter(moves.at(-1)))?.after };
}

export function storePlace(db: Db, id: number, changedAt = THE_START) {
  const { container, surprises, place } = stalePlace(db, id, changedAt);
  for (const { moveId, surprise } of surprises) {
    db.update(containerMoves).set({ surprise }).where(eq(containerMoves.id, moveId)).run();
  }
  if (place) db.update(containers).set(place).where(eq(containers.id, id)).run();
  return { before: container, after: { ...container, ...place } };
}

/** After a box's moves have changed. Whatever retires it takes it off its size's total, and the reverse. */
export function updatePlace(context: Context, id: number, changedAt = THE_START) {
  const { before, after } = storePlace(context.db, id, changedAt);
  const change = Number(before.status === 'retired') - Number(after.status === 'retired');
  if (change !== 0) adjustTotal(context, after.size, change);
}
