// Keeps a job's rows in `container_moves` equal to what the job says.
import { eq, inArray, isNull, or, sql } from 'drizzle-orm';
import { movesOfJob, namedNumber } from '#shared/rules/work/container-moves.ts';
import { containerKey } from '#shared/rules/work/container-numbers.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { containerMoves } from '#server/db/schema/containers.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { yardDumps } from '#server/db/schema/yard-dumps.ts';
import { findJob } from '#server/features/work/jobs/index.ts';
import { containerIdAt, containerIdsNear, keysOf } from './find-containers.ts';
import { updatePlace } from './place.ts';

const jobId = sql.placeholder('jobId');

const statements = prepared((db) => ({
  moves: db.select().from(containerMoves).where(eq(containerMoves.jobId, jobId)).orderBy(containerMoves.id).prepare(),
  dump: db.select({ at: yardDumps.dumpedAt }).from(yardDumps).where(eq(yardDumps.jobId, jobId)).prepare(),
}));

function movesSaidBy(db: Db, job: JobRow | undefined) {
  if (!job?.completedAt || job.deletedAt) return [];
  const at = job.completedAt;
  function boxNamed(typed: string | null) {
    const number = namedNumber(typed);
    return number ? { number, containerId: containerIdAt(db, number, at) } : undefined;
  }
  const moves = movesOfJob(
    { ...job, left: boxNamed(job.containerLeft), taken: boxNamed(job.containerTaken) },
    (first, second) =>
      first.containerId
        ? first.containerId === second.containerId
        : containerKey(first.number) === containerKey(second.number),
  );
  return moves.map(({ box, ...move }) => {
    const dump = move.status === 'loaded' ? statements(db).dump.get({ jobId: job.id }) : undefined;
    return { ...move, ...box, at, jobId: job.id, dumpedAt: dump?.at ?? null };
  });
}

/** The moves that are stored for a job and those that should be, where the two differ. It only reads. */
export function staleMoves(db: Db, id: number) {
  const [stored, wanted] = [statements(db).moves.all({ jobId: id }), movesSaidBy(db, findJob(db, id))];
  const isRight =
    stored.length === wanted.length && stored.every((row, index) => !differences(row, wanted[index] ?? {}));
  return isRight ? undefined : { stored, wanted };
}

/** Gives the boxes whose moves changed, each with the earliest instant that did. */
export function storeMoves(db: Db, jobIds: number[]) {
  const changed = new Map<number, string>();
  for (const id of jobIds) {
    const stale = staleMoves(db, id);
    if (!stale) continue;
    db.delete(containerMoves).where(eq(containerMoves.jobId, id)).run();
    if (stale.wanted.length > 0) db.insert(containerMoves).values(stale.wanted).run();
    for (const { containerId, at } of [...stale.stored, ...stale.wanted]) {
      if (containerId && at <= (changed.get(containerId) ?? at)) changed.set(containerId, at);
    }
  }
  return changed;
}

/** Works out the moves of one job, or of several, again. */
export function followContainers(context: Context, jobIds: number | number[]) {
  for (const [id, changedAt] of storeMoves(context.db, [jobIds].flat())) updatePlace(context, id, changedAt);
}

/** After each write to a job. One that never named a box costs nothing. */
export function followJobContainers(context: Context, job: JobRow, before?: JobRow) {
  const namesABox = (row?: JobRow) => row?.containerLeft || row?.containerTaken;
  if (namesABox(job) || namesABox(before)) followContainers(context, job.id);
}

/** After a change to the list: reads again the jobs to which these numbers may now mean another box, or one at last. */
export function followNumbers(context: Context, numbers: string[]) {
  const { db } = context;
  const ids = numbers.flatMap((number) => containerIdsNear(db, number));
  const keys = new Set(numbers.flatMap((number) => Object.values(keysOf(number))));
  const isNear = (number: string) => Object.values(keysOf(number)).some((key) => keys.has(key));
  const jobIds = db
    .select()
    .from(containerMoves)
    .where(or(isNull(containerMoves.containerId), inArray(containerMoves.containerId, ids)))
    .all()
    .flatMap((move) => (move.jobId && (move.containerId || isNear(move.number ?? '')) ? move.jobId : []));
  followContainers(context, jobIds);
}
