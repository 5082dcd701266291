// Surprises where the numbers and the inventory's stays disagree.
import { and, eq, isNotNull } from 'drizzle-orm';
import type { Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import { sites } from '#server/db/schema/customers.ts';
import { findDisagreements, unnumberedHaul } from '#server/features/work/inventory/index.ts';
import { findJob } from '#server/features/work/jobs/index.ts';
import { requireContainer } from './find-containers.ts';
import type { Finding } from './finding.ts';

export function disagreementsWithStays(db: Db): Finding[] {
  const { boxesWithoutStay, staysWithoutBox } = findDisagreements(db);

  const ofStays = staysWithoutBox.map(({ stay: { siteId, boxId }, container, arrival, departure }): Finding => {
    const found = { at: departure.at, container, siteId, boxId };
    // The job that brought it may have given a wrong number, with another box still there.
    if (!departure.jobId) return { ...found, kind: 'still-counted', move: arrival, cure: 'mark-returned' };
    const isBilled = findJob(db, departure.jobId)?.reconciledAt;
    return { ...found, kind: 'other-box', move: departure, cure: isBilled ? null : 'take-its-stay' };
  });

  const ofBoxes = boxesWithoutStay.flatMap(({ id, siteId, ownBoxId, hauledAt }): Finding | [] => {
    const container = requireContainer(db, id);
    const found = { at: container.movedAt ?? container.createdAt, container, siteId };
    // Taking a move back can leave a box at a site that has been deleted, where no days can run.
    const isSiteGone = hasRow(db, sites, and(eq(sites.id, siteId), isNotNull(sites.deletedAt)));
    if (!hauledAt) return { ...found, kind: 'not-counted', cure: isSiteGone ? 'move-to-yard' : 'count-on-site' };
    // The haul that ended its stay took its neighbour, and has a surprise of its own.
    if (ofStays.some((other) => other.kind === 'other-box' && other.siteId === siteId && other.at === hauledAt))
      return [];
    const cureJobId = unnumberedHaul(db, { siteId, from: hauledAt }, container, ownBoxId);
    return { ...found, kind: 'hauled', cureJobId, cure: cureJobId ? 'put-on-job' : 'move-to-yard' };
  });
  return [...ofBoxes, ...ofStays];
}
