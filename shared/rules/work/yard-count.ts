// What a walk of the yard says about one box.
import type { ContainerStatus } from '../../values/container-kinds.ts';
import { placeAfter, type ContainerMove } from './container-moves.ts';

/** A box in repair may stand in the yard or at the welder's, so it is neither missed nor unexpected. */
export function findingFor(status: ContainerStatus, isSeen: boolean) {
  if (isSeen) return status === 'on-site' || status === 'retired' ? status : undefined;
  return status === 'yard' || status === 'loaded' ? ('missing' as const) : undefined;
}

/**
 * `moves` are in the order of work. A job's move is dated at its completion, and the box was on the truck for some
 * time before that, so any job since the walk began explains the box. A move by hand after the walk settles it.
 */
export function judgeBox(walk: { startedAt: string; finishedAt: string }, moves: ContainerMove[], isSeen: boolean) {
  const before = placeAfter(moves.findLast(({ at }) => at < walk.startedAt));
  const since = moves.filter(({ at }) => at >= walk.startedAt);
  const wasDumpedSince = before.movedAt !== null && before.movedAt >= walk.startedAt;
  if (wasDumpedSince || since.some(({ jobId, at }) => jobId !== null || at < walk.finishedAt)) return undefined;
  const kind = findingFor(before.status, isSeen);
  return kind && { kind, isSettled: since.length > 0 };
}
