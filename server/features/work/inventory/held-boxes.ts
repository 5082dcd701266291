import { and, count, eq, isNotNull, ne, notExists, sql } from 'drizzle-orm';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import type { Db } from '#server/db/connection.ts';
import { containerMoves, containers } from '#server/db/schema/containers.ts';
import { boxStays, isStanding } from '#server/db/schema/inventory.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { isWaitingInYard } from '#server/db/schema/yard-dumps.ts';
import { listSizes } from '#server/features/records/prices/index.ts';

/** The sizes of the loads in the yard that are in no numbered box. A numbered one is counted by its own status. */
function unnumberedLoads(db: Db) {
  const { jobId, status, containerId } = containerMoves;
  // Left to itself, SQLite reads every yard dump ever made.
  const isWaiting = sql`jobs.id in (select job_id from yard_dumps indexed by yard_dumps_waiting where ${isWaitingInYard})`;
  const itsBox = db
    .select({ jobId })
    .from(containerMoves)
    .where(and(eq(jobId, jobs.id), eq(status, 'loaded'), isNotNull(containerId)));
  return db
    .select({ size: sql<string | null>`coalesce(${boxStays.size}, ${jobs.pickupSize}, ${jobs.dumpsterSize})` })
    .from(jobs)
    .leftJoin(boxStays, eq(boxStays.endMoveId, jobs.id))
    .where(and(isWaiting, notExists(itsBox)))
    .all();
}

/** The boxes that are at no customer and still cannot go out, and those that bear a number, by `sizeKey`. */
export function countHeldBoxes(db: Db) {
  const numbered = db
    .select({ key: containers.sizeKey, status: containers.status, boxes: count() })
    .from(containers)
    .where(ne(containers.status, 'retired'))
    .groupBy(containers.sizeKey, containers.status)
    .all();
  const loads = unnumberedLoads(db).map(({ size }) => sizeKey(size));

  /** With no key, of all sizes. */
  return (key?: string) => {
    const sum = (status?: string) =>
      numbered
        .filter((row) => (key ?? row.key) === row.key && (status ?? row.status) === row.status)
        .reduce((total, { boxes }) => total + boxes, 0);
    const unnumbered = loads.filter((each) => (key ?? each) === each).length;
    return { numbered: sum(), inRepair: sum('repair'), loaded: sum('loaded') + unnumbered };
  };
}

function countStays(db: Db, key: string) {
  const isOut = and(isStanding, eq(boxStays.sizeKey, key));
  return db.select({ boxes: count() }).from(boxStays).where(isOut).get()?.boxes ?? 0;
}

/**
 * A numbered box is one of those that were counted, until there are more of them than that. For a size that nobody has
 * counted, the numbers are no total while more boxes than that are out.
 */
export function ownedSizes(db: Db, heldOf = countHeldBoxes(db)) {
  return listSizes(db).map((size) => {
    const held = heldOf(size.sizeKey);
    const isUnknown = size.totalCount === 0 && (held.numbered === 0 || countStays(db, size.sizeKey) > held.numbered);
    return { ...size, ...held, totalCount: isUnknown ? 0 : Math.max(size.totalCount, held.numbered) };
  });
}

type Counts = { totalCount: number; inRepair: number; loaded: number };

export const freeOf = ({ totalCount, inRepair, loaded }: Counts, deployed: number) =>
  totalCount - deployed - inRepair - loaded;
