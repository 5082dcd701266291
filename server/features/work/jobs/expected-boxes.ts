import { and, eq, gt, isNull, lte, ne, or, sql } from 'drizzle-orm';
import { inOrderOfTime, oldestFirst, replay } from '#shared/rules/work/container-ledger.ts';
import type { ExpectedBoxesQuery } from '#shared/schemas/work/jobs/jobs.ts';
import { dayOf } from '#shared/values/dates.ts';
import { toSchedule } from '#shared/values/schedule.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { boxStays, materialOfBox } from '#server/db/schema/inventory.ts';
import { jobs } from '#server/db/schema/jobs.ts';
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
/** Sorts after every instant. */
const THE_END = '~';

const { placeholder } = sql;
const [siteId, jobId, at] = [placeholder('siteId'), placeholder('jobId'), placeholder('at')];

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
  // The pluses keep SQLite on the indexes of sites.
  bookedBefore: db
    .select({ ...jobMoveColumns, at: jobs.scheduledAt })
    .from(jobs)
    .where(
      and(
        or(eq(jobs.siteId, siteId), eq(jobs.destinationSiteId, siteId)),
        sql`+${jobs.deletedAt} is null and +${jobs.status} in ('scheduled', 'in-progress') and +${jobs.id} <> ${jobId}`,
        sql`(+${jobs.scheduledAt}, +${jobs.id}) < (${at}, ${jobId})`,
      ),
    )
    .prepare(),
  material: db
    .select({ id: materialOfBox(sql`box.id`) })
    .from(sql`(select ${placeholder('boxId')} as id) as box`)
    .prepare(),
}));

export const materialIdOfBox = (db: Db, boxId: number) => statements(db).material.get({ boxId })?.id ?? null;

type Booking = JobColumns & { id?: number | null };

/** The boxes that a job finds at its site, oldest first: when it was done, or once the jobs before it are. */
export function expectedBoxes(db: Db, { id, customerId, siteId: site, scheduledAt, completedAt }: Booking) {
  if (!customerId || !site) return [];
  const job = { customerId, siteId: site, jobId: id ?? UNSAVED };
  const standing = statements(db).standingAt.all({ ...job, at: completedAt ?? THE_END });
  const booked = completedAt ? [] : statements(db).bookedBefore.all({ ...job, at: scheduledAt });
  const stays = replay(
    inOrderOfTime(booked.map((move) => ({ ...move, day: dayOf(move.at) }))),
    standing.map((stay) => ({ ...stay, endedAt: null })),
  );
  return oldestFirst(stays.filter((stay) => stay.siteId === site && stay.endedAt === null));
}

export function listExpectedBoxes({ db, timeZone }: Context, query: ExpectedBoxesQuery) {
  const { customerId, exceptJobId: id } = query;
  const site = findSiteAt(db, customerId, query.serviceAddress);
  const { scheduledAt } = toSchedule(query.date, timeZone);
  const materials = materialsById(db);
  return expectedBoxes(db, { id, customerId, siteId: site?.id, scheduledAt }).map(({ boxId, size }) => ({
    boxId,
    size,
    material: materials.get(materialIdOfBox(db, boxId) ?? 0)?.name,
  }));
}
