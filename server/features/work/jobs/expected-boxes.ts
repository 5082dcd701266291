import { and, eq, gt, isNull, lte, ne, or, sql } from 'drizzle-orm';
import { inOrderOfTime, oldestFirst, replay, type Move, type Stay } from '#shared/rules/work/container-ledger.ts';
import type { ExpectedBoxesQuery } from '#shared/schemas/work/jobs/jobs.ts';
import { dayOf } from '#shared/values/dates.ts';
import { toSchedule } from '#shared/values/schedule.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { boxStays, materialOfBox } from '#server/db/schema/inventory.ts';
import { isOpenJob, jobs } from '#server/db/schema/jobs.ts';
import { findSiteAt } from '#server/features/records/customers/index.ts';
import { materialsById } from '#server/features/records/materials/index.ts';
import type { JobColumns } from './store-job.ts';

/** What a job does to boxes, whether it is done or only booked. Select it for jobs that have a site. */
export const jobMoveColumns = {
  id: jobs.id,
  kind: jobs.type,
  siteId: sql<number>`${jobs.siteId}`,
  size: jobs.dumpsterSize,
  pickupSize: jobs.pickupSize,
  boxId: jobs.boxId,
  destinationSiteId: jobs.destinationSiteId,
};

/** As a job that is not saved yet, it comes after every other. */
const UNSAVED = Number.MAX_SAFE_INTEGER;

const { placeholder } = sql;
const [jobId, at] = [placeholder('jobId'), placeholder('at')];
const bookedMove = { ...jobMoveColumns, at: jobs.scheduledAt };

const statements = prepared((db) => ({
  standingAt: db
    .select()
    .from(boxStays)
    .where(
      and(
        eq(boxStays.customerId, placeholder('customerId')),
        or(isNull(boxStays.endedAt), gt(boxStays.endedAt, at), eq(boxStays.endMoveId, jobId)),
        lte(sql`+${boxStays.startedAt}`, at),
        ne(boxStays.startMoveId, jobId),
      ),
    )
    .prepare(),
  standingNow: db
    .select()
    .from(boxStays)
    .where(
      or(
        and(inJsonList(boxStays.customerId, 'customerIds'), isNull(boxStays.endedAt)),
        // The ledger may have yet to hear that a job is open again.
        inJsonList(boxStays.endMoveId, 'jobIds'),
      ),
    )
    .prepare(),
  booked: db
    .select(bookedMove)
    .from(jobs)
    .where(and(inJsonList(jobs.siteId, 'siteIds'), isOpenJob))
    .union(
      // The plus keeps SQLite on the index of destinations.
      db
        .select(bookedMove)
        .from(jobs)
        .where(and(inJsonList(jobs.destinationSiteId, 'siteIds'), sql`+(${isOpenJob})`)),
    )
    .prepare(),
  materials: db
    .select({ boxId: sql<number>`box.value`, materialId: materialOfBox(sql`box.value`) })
    .from(sql`json_each(${placeholder('boxIds')}) as box`)
    .prepare(),
}));

export function materialIdsOfBoxes(db: Db, boxIds: number[]) {
  const rows = statements(db).materials.all({ boxIds: JSON.stringify(boxIds) });
  return new Map(rows.map(({ boxId, materialId }) => [boxId, materialId]));
}

type Booking = JobColumns & { id?: number | null };

/** The boxes that a job finds at its site, oldest first: when it was done, or once the jobs before it are. */
export function expectedBoxes(db: Db, job: Booking) {
  const { id, customerId, siteId, completedAt } = job;
  if (!customerId || !siteId) return [];
  if (!completedAt) return boxesAheadOf(db, [job])(job);
  return boxesLeftAt(siteId, statements(db).standingAt.all({ customerId, jobId: id ?? UNSAVED, at: completedAt }));
}

/** Reads for many jobs that are not done, and gives the function that answers `expectedBoxes` for one of them. */
export function boxesAheadOf(db: Db, bookings: Booking[]) {
  const listOf = (key: 'id' | 'customerId' | 'siteId') => JSON.stringify(bookings.map((job) => job[key] ?? 0));
  const standing = statements(db).standingNow.all({ customerIds: listOf('customerId'), jobIds: listOf('id') });
  const booked = inOrderOfTime(
    statements(db)
      .booked.all({ siteIds: listOf('siteId') })
      .map((move) => Object.assign(move, { day: dayOf(move.at) })),
  );

  return ({ id: savedId, siteId, scheduledAt = '' }: Booking) => {
    if (!siteId) return [];
    const id = savedId ?? UNSAVED;
    const moves = booked.filter(
      (move) =>
        (move.siteId === siteId || move.destinationSiteId === siteId) &&
        move.id !== id &&
        (move.at < scheduledAt || (move.at === scheduledAt && move.id < id)),
    );
    const siteIds = new Set([siteId, ...moves.map((move) => move.siteId)]);
    const stays = standing.filter(
      (stay) => siteIds.has(stay.siteId) && stay.startMoveId !== id && (!stay.endedAt || stay.endMoveId === id),
    );
    return boxesLeftAt(siteId, stays, moves);
  };
}

function boxesLeftAt(siteId: number, standing: Stay[], moves: Move[] = []) {
  const stays = replay(
    moves,
    standing.map((stay) => ({ ...stay, endedAt: null })),
  );
  return oldestFirst(stays.filter((stay) => stay.siteId === siteId && stay.endedAt === null));
}

export function listExpectedBoxes({ db, timeZone }: Context, query: ExpectedBoxesQuery) {
  const { customerId, exceptJobId: id } = query;
  const site = findSiteAt(db, customerId, query.serviceAddress);
  const { scheduledAt } = toSchedule(query.date, timeZone);
  const materials = materialsById(db);
  const boxes = expectedBoxes(db, { id, customerId, siteId: site?.id, scheduledAt });
  const materialIds = materialIdsOfBoxes(
    db,
    boxes.map(({ boxId }) => boxId),
  );
  return boxes.map(({ boxId, size }) => ({ boxId, size, material: materials.get(materialIds.get(boxId) ?? 0)?.name }));
}
