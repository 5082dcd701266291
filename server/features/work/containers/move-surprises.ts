// Surprises in what a job said: its number, where that box was listed, and its size.
import { and, eq, isNotNull, isNull, ne, notInArray, sql } from 'drizzle-orm';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import type { MoveSource } from '#shared/values/container-kinds.ts';
import { sizePlaceholders } from '#shared/values/job-kinds.ts';
import type { Db } from '#server/db/connection.ts';
import { containerMoves, containers, type ContainerMoveRow } from '#server/db/schema/containers.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { findSize } from '#server/features/records/prices/index.ts';
import { unnumberedHaul } from '#server/features/work/inventory/index.ts';
import type { Finding } from './finding.ts';
import { movesAround } from './place.ts';

const bookedSize = sql<string | null>`iif(${containerMoves.source} = ${'taken' satisfies MoveSource},
  coalesce(${jobs.pickupSize}, ${jobs.dumpsterSize}), ${jobs.dumpsterSize})`;

export function unknownNumbers(db: Db): Finding[] {
  return db
    .select({ move: containerMoves, booked: bookedSize, hauled: boxStays.size })
    .from(containerMoves)
    .crossJoin(jobs)
    .leftJoin(boxStays, eq(boxStays.endMoveId, jobs.id))
    .where(and(isNull(containerMoves.containerId), eq(jobs.id, containerMoves.jobId)))
    .all()
    .map(({ move, booked, hauled }) => {
      const size = findSize(db, booked ?? '') ?? findSize(db, hauled ?? '');
      return { kind: 'unknown-number', at: move.at, move, bookedSize: size?.size, cure: 'add-box' };
    });
}

function moveBefore(db: Db, containerId: number, move: ContainerMoveRow) {
  const moves = movesAround(db, containerId, move.at, move.at);
  return moves[moves.findIndex(({ id }) => id === move.id) - 1];
}

/** `isDismissed` spares the look back for those that have been dealt with, which pile up over the years. */
export function unexpectedMoves(db: Db, isDismissed: (finding: Finding) => boolean): Finding[] {
  return db
    .select({ move: containerMoves, container: containers })
    .from(containerMoves)
    .crossJoin(containers)
    .where(and(isNotNull(containerMoves.surprise), eq(containers.id, containerMoves.containerId)))
    .all()
    .flatMap(({ move, container }): Finding | [] => {
      if (!move.surprise) return [];
      const finding = { kind: move.surprise, at: move.at, move, container, cure: 'confirm-move' } as const;
      const listed = finding.kind === 'elsewhere' && !isDismissed(finding) && moveBefore(db, container.id, move);
      if (!listed || !listed.siteId) return finding;
      const span = { siteId: listed.siteId, from: listed.at || container.createdAt, until: move.at };
      const cureJobId = unnumberedHaul(db, span, container, listed.jobId);
      return { ...finding, listedSiteId: listed.siteId, cureJobId, cure: cureJobId ? 'put-on-job' : 'confirm-move' };
    });
}

/** Only of each box's latest move: once it has moved on, the counts by size no longer depend on that one. */
export function otherSizes(db: Db): Finding[] {
  const isLatest = and(
    eq(containerMoves.jobId, containers.jobId),
    eq(sql`+${containerMoves.containerId}`, containers.id),
  );
  const namesASize = notInArray(bookedSize, Object.values(sizePlaceholders));
  return db
    .select({ move: containerMoves, container: containers, booked: bookedSize, billedAt: jobs.reconciledAt })
    .from(containers)
    .crossJoin(containerMoves)
    .crossJoin(jobs)
    .where(and(isLatest, eq(jobs.id, containers.jobId), namesASize, ne(bookedSize, containers.size)))
    .all()
    .flatMap(({ move, container, booked, billedAt }): Finding | [] => {
      if (sizeKey(booked) === container.sizeKey) return [];
      const isDelivery = move.fromSiteId === null;
      // The job that brought the box has raised this already.
      const before = isDelivery ? undefined : moveBefore(db, container.id, move);
      if (before?.jobId && before.siteId === move.fromSiteId) return [];
      // A bigger box is often sent for a smaller one. Billing that job does not make the box the wrong size.
      const deliveryCure = billedAt ? null : 'resize-job';
      const cure = isDelivery ? deliveryCure : 'resize-box';
      return { kind: 'other-size', at: move.at, move, container, bookedSize: booked, cure };
    });
}
