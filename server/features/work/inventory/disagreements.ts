// Where the numbers and the stays disagree. This reads what stands on sites today, not history.
import { and, eq, gte, isNotNull, isNull, sql } from 'drizzle-orm';
import { uniqBy } from 'es-toolkit';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { inOrderOfWork } from '#shared/rules/work/container-moves.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import { containerMoves, containers } from '#server/db/schema/containers.ts';
import { boxStays, isStanding } from '#server/db/schema/inventory.ts';
import { containersAtSites } from '#server/features/work/jobs/index.ts';
import { staysEnded, unnumberedHaul } from './stays-ended.ts';

const statements = prepared((db) => {
  const columns = { stay: boxStays, container: containers, arrival: containerMoves };
  const hasLeft = sql`${containerMoves.status} = 'on-site' and ${containers.id} = ${containerMoves.containerId}
    and ${containers.siteId} is not ${boxStays.siteId}`;
  return {
    siteIds: db
      .selectDistinct({ id: containers.siteId })
      .from(containers)
      .where(isNotNull(containers.siteId))
      .prepare(),
    broughtByJob: db
      .select(columns)
      .from(boxStays)
      .crossJoin(containerMoves)
      .crossJoin(containers)
      .where(and(isStanding, sql`${containerMoves.jobId} in (${boxStays.boxId}, ${boxStays.startMoveId})`, hasLeft))
      .prepare(),
    placedByHand: db
      .select(columns)
      .from(containerMoves)
      .crossJoin(containers)
      .crossJoin(boxStays)
      .where(
        and(
          isNull(containerMoves.jobId),
          sql`${boxStays.customerId} = (select customer_id from sites where id = ${containerMoves.siteId})`,
          isNull(boxStays.endedAt),
          eq(boxStays.siteId, containerMoves.siteId),
          eq(sql`+${boxStays.sizeKey}`, containers.sizeKey),
          hasLeft,
        ),
      )
      .prepare(),
    movesFrom: db
      .select()
      .from(containerMoves)
      .where(and(eq(containerMoves.containerId, sql.placeholder('id')), gte(containerMoves.at, sql.placeholder('at'))))
      .prepare(),
  };
});

type Sites = ReturnType<typeof containersAtSites>;

/** Stays that still stand although their numbered box has left, each with the moves by which it came and went. */
function staysWithoutBox(db: Db, bySite: Sites) {
  const { broughtByJob, placedByHand, movesFrom } = statements(db);
  type Row = ReturnType<typeof broughtByJob.all>[number];

  function withDeparture(row: Row) {
    const { boxId, siteId, startedAt } = row.stay;
    const { boxes = [], stays = [row.stay] } = bySite.get(siteId) ?? {};
    if (boxes.some((box) => box.ownBoxId === boxId)) return [];
    const moves = inOrderOfWork(movesFrom.all({ id: row.container.id, at: row.arrival.at }));
    const departure = moves.find(
      (move, index) => move.at > startedAt && move.siteId !== siteId && moves[index - 1]?.siteId === siteId,
    );
    if (!departure) return [];
    if (departure.jobId) return departure.fromSiteId === siteId ? [{ ...row, departure }] : [];
    // A haul with no number may have taken this box and ended its neighbour's stay, which leaves this one to that.
    const sinceArrival = { siteId, from: row.arrival.at || row.container.createdAt, until: departure.at };
    const isAnothers =
      boxes.some((box) => box.boxId === boxId) ||
      boxes.filter((box) => box.hasStay).length >= stays.length ||
      unnumberedHaul(db, sinceArrival, row.container) !== undefined;
    return isAnothers ? [] : [{ ...row, departure }];
  }

  // A move by hand names no stay, and the next may only correct it. So the box must have gone to repair or been retired
  // from the one stay that it could be.
  const byHand = [...Map.groupBy(placedByHand.all().flatMap(withDeparture), ({ arrival }) => arrival.id).values()]
    .flatMap((rows) => (rows.length === 1 ? rows : []))
    .filter(({ departure }) => departure.status === 'repair' || departure.status === 'retired')
    .filter(({ stay: { siteId }, arrival, container }) => {
      return staysEnded(db, { siteId, from: arrival.at || container.createdAt }).length === 0;
    });
  return uniqBy([...broughtByJob.all().flatMap(withDeparture), ...byHand], ({ stay }) => stay.boxId);
}

export function findDisagreements(db: Db) {
  if (!hasRow(db, containers)) return { boxesWithoutStay: [], staysWithoutBox: [], staysOfOtherSize: [] };
  const siteIds = statements(db).siteIds.all();
  const bySite = containersAtSites(
    db,
    siteIds.flatMap(({ id }) => id ?? []),
  );
  const sites = [...bySite.values()];
  return {
    boxesWithoutStay: sites.flatMap(({ boxes }) => boxes.filter(({ hasStay }) => !hasStay)),
    staysWithoutBox: staysWithoutBox(db, bySite),
    staysOfOtherSize: sites.flatMap(({ boxes, stays }) =>
      boxes.flatMap((box) => {
        const stay = stays.find(({ boxId }) => boxId === box.boxId);
        return stay && sizeKey(stay.size) !== sizeKey(box.size) ? { stay, box } : [];
      }),
    ),
  };
}

/**
 * The counts go by the numbers, so that each box is counted once and as what it is. `addedSizes` are the sizes of the
 * boxes on site that have no stay, and `changedStays` gives a stay its box's size, or null once the box has left.
 */
export function countCorrections(db: Db) {
  const found = findDisagreements(db);
  const gone = found.staysWithoutBox.filter(({ departure }) => !departure.jobId);
  const changes = [
    ...gone.map(({ stay }) => ({ stay, to: null })),
    ...found.staysOfOtherSize.map(({ stay, box }) => ({ stay, to: sizeKey(box.size) })),
  ];
  return {
    addedSizes: found.boxesWithoutStay.filter(({ hauledAt }) => !hauledAt).map(({ size }) => sizeKey(size)),
    changedStays: new Map(changes.map(({ stay, to }) => [stay.boxId, { from: sizeKey(stay.size), to }])),
  };
}
