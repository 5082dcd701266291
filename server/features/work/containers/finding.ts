import { and, eq, gte, lte } from 'drizzle-orm';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { namedNumber } from '#shared/rules/work/container-moves.ts';
import type { Surprise } from '#shared/schemas/work/container-surprises.ts';
import type { Db } from '#server/db/connection.ts';
import type { ContainerMoveRow, ContainerRow } from '#server/db/schema/containers.ts';
import { sites } from '#server/db/schema/customers.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { findJob } from '#server/features/work/jobs/index.ts';

/** A surprise as it is found. `move` is the job's move that it is about, and `boxId` the stay. */
export type Finding = Pick<Surprise, 'kind' | 'at' | 'cure'> & {
  container?: ContainerRow;
  move?: ContainerMoveRow;
  siteId?: number | null;
  listedSiteId?: number | null;
  bookedSize?: string | null;
  cureJobId?: number;
  boxId?: number;
};

type Span = { siteId: number; from: string; until?: string };

/** The stays that ended at a site within a span of time, the earliest first. */
export function staysEnded(db: Db, { siteId, from, until }: Span) {
  const { customerId, endedAt } = boxStays;
  const isInSpan = and(gte(endedAt, from), until ? lte(endedAt, until) : undefined);
  return db
    .select({ boxId: boxStays.boxId, sizeKey: boxStays.sizeKey, endMoveId: boxStays.endMoveId })
    .from(sites)
    .crossJoin(boxStays)
    .where(and(eq(sites.id, siteId), eq(customerId, sites.customerId), eq(boxStays.siteId, siteId), isInSpan))
    .orderBy(endedAt)
    .all();
}

/** The job that most likely took a box away without giving its number. */
export function unnumberedHaul(db: Db, span: Span, { size }: ContainerRow, ownBoxId?: number | null) {
  const hauls = staysEnded(db, span).flatMap((stay) => {
    const job = findJob(db, stay.endMoveId ?? 0);
    const given = job?.type === 'relocate' ? (job.containerTaken ?? job.containerLeft) : job?.containerTaken;
    return job && job.type !== 'dump-and-return' && !namedNumber(given) ? { ...stay, jobId: job.id } : [];
  });
  const haul = hauls.find(({ boxId }) => boxId === ownBoxId) ?? hauls.find((stay) => stay.sizeKey === sizeKey(size));
  return haul?.jobId;
}
