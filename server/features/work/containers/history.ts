import { and, eq, ne, sql } from 'drizzle-orm';
import { inOrderOfWork, placeAfter } from '#shared/rules/work/container-moves.ts';
import type { ContainerMoveRecord } from '#shared/schemas/work/containers.ts';
import { earliestOf } from '#shared/values/dates.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { containerMoves } from '#server/db/schema/containers.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';
import { requireContainer, siteColumns } from './find-containers.ts';

/** Everywhere a box has been, the latest first. A haul to the yard has the site that the box came from. */
export function movesOf(db: Db, containerId: number): ContainerMoveRecord[] {
  requireContainer(db, containerId);
  const rows = db
    .select({ move: containerMoves, siteId: sites.id, ...siteColumns, jobType: jobs.type, by: users.name })
    .from(containerMoves)
    .leftJoin(jobs, eq(jobs.id, containerMoves.jobId))
    .leftJoin(sites, eq(sites.id, sql`coalesce(${containerMoves.siteId}, ${jobs.siteId})`))
    .leftJoin(customers, eq(customers.id, sites.customerId))
    .leftJoin(users, eq(users.id, sql`coalesce(${containerMoves.userId}, ${jobs.assignedDriverId})`))
    .where(and(eq(containerMoves.containerId, containerId), ne(containerMoves.source, 'start')))
    .all();

  const moves = inOrderOfWork(rows.map(({ move, ...names }) => ({ ...move, names })));
  return moves
    .flatMap((move, index): ContainerMoveRecord[] => {
      const { at, status, jobId, number, note, names } = move;
      const made = { ...names, at, status, jobId, number, note, cost: toAmount(move.costCents) };
      if (!jobId) return [{ ...made, id: move.id, kind: 'hand' }];
      const byJob = { ...made, id: null, kind: 'job' } as const;
      if (!move.dumpedAt) return [byJob];
      // A dump that was only recorded after the box went out again happened before that.
      const [dumpedAt, nextAt] = [placeAfter(move).movedAt ?? at, moves[index + 1]?.at];
      const dump = { kind: 'yard-dump', status: 'yard', at: earliestOf(dumpedAt, nextAt) } as const;
      return [byJob, { ...byJob, ...dump, by: null }];
    })
    .reverse();
}
