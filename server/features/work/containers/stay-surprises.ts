// Surprises where the numbers and the inventory's stays disagree. They read what stands on sites today, not history.
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Db } from '#server/db/connection.ts';
import { containerMoves, containers } from '#server/db/schema/containers.ts';
import { boxStays, isStanding } from '#server/db/schema/inventory.ts';
import { containersAtSites, findJob } from '#server/features/work/jobs/index.ts';
import { requireContainer } from './find-containers.ts';
import { staysEnded, unnumberedHaul, type Finding } from './finding.ts';
import { movesAround } from './place.ts';

type Sites = ReturnType<typeof containersAtSites>;

/** Numbered boxes at a site that has too few stays for them. */
function boxesWithoutStay(db: Db, bySite: Sites): Finding[] {
  return [...bySite].flatMap(([siteId, { boxes, stays }]) => {
    if (boxes.length <= stays.length) return [];
    return boxes
      .filter(({ boxId }) => boxId === null)
      .map(({ id, ownBoxId }): Finding => {
        const container = requireContainer(db, id);
        const at = container.movedAt ?? container.createdAt;
        const span = { siteId, from: at };
        const found = { at, container, siteId };
        if (staysEnded(db, span).length === 0) return { ...found, kind: 'not-counted', cure: 'count-on-site' };
        const cureJobId = unnumberedHaul(db, span, container, ownBoxId);
        return { ...found, kind: 'hauled', cureJobId, cure: cureJobId ? 'put-on-job' : 'move-to-yard' };
      });
  });
}

/** Stays that still stand, although the numbered box that was brought for them has left. */
function staysWithoutBox(db: Db, bySite: Sites): Finding[] {
  const broughtIt = sql`${containerMoves.jobId} in (${boxStays.boxId}, ${boxStays.startMoveId})`;
  const hasLeft = sql`${containers.id} = ${containerMoves.containerId} and ${containers.siteId} is not ${boxStays.siteId}`;
  const rows = db
    .select({ stay: boxStays, container: containers })
    .from(boxStays)
    .crossJoin(containerMoves)
    .crossJoin(containers)
    .where(and(isStanding, broughtIt, eq(containerMoves.status, 'on-site'), hasLeft))
    .all();

  return rows.flatMap(({ stay: { boxId, siteId, startedAt }, container }): Finding | [] => {
    const here = bySite.get(siteId)?.boxes ?? [];
    if (here.some((box) => box.ownBoxId === boxId)) return [];
    const moves = movesAround(db, container.id, startedAt);
    const move = moves.find((each, index) => each.siteId !== siteId && moves[index - 1]?.siteId === siteId);
    if (!move || move.at <= startedAt) return [];

    const found = { at: move.at, container, siteId, boxId };
    if (move.jobId === null) {
      return here.some((box) => box.boxId === boxId) ? [] : { ...found, kind: 'still-counted', cure: 'mark-returned' };
    }
    if (move.fromSiteId !== siteId) return [];
    return { ...found, kind: 'other-box', move, cure: findJob(db, move.jobId)?.reconciledAt ? null : 'take-its-stay' };
  });
}

export function disagreementsWithStays(db: Db): Finding[] {
  const listed = db.selectDistinct({ id: containers.siteId }).from(containers).where(isNotNull(containers.siteId));
  const bySite = containersAtSites(
    db,
    listed.all().flatMap(({ id }) => id ?? []),
  );
  return [...boxesWithoutStay(db, bySite), ...staysWithoutBox(db, bySite)];
}
