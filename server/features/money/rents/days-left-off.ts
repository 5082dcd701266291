// What an approved haul left off its bill. It is kept only where a void or a changed rent could make those days due.
import { and, eq, gte, inArray, lt, sql } from 'drizzle-orm';
import type { Span } from '#shared/rules/money/day-spans.ts';
import { readDaysOff, type DaysOff } from '#shared/rules/money/extra-days.ts';
import { daysOfRent } from '#shared/rules/money/rent.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { daysOffOf } from '#server/db/days-off.ts';
import type { SiteRow } from '#server/db/schema/customers.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { isReconciled, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { daysLeftOff } from '#server/db/schema/rents.ts';
import { rentsAt, type SitedRent } from './find-rents.ts';

const jobId = sql.placeholder('jobId');

const statements = prepared((db) => ({
  kept: db
    .select({ rented: daysLeftOff.rented, billed: daysLeftOff.billed })
    .from(daysLeftOff)
    .where(eq(daysLeftOff.jobId, jobId))
    .prepare(),
  present: db
    .select({ json: daysOffOf('box_stays') })
    .from(boxStays)
    .where(eq(boxStays.endMoveId, jobId))
    .prepare(),
}));

export const daysLeftOffBy = (db: Db, id: number): DaysOff | undefined => statements(db).kept.get({ jobId: id });

const presentDaysOff = (db: Db, id: number) =>
  readDaysOff(statements(db).present.get({ jobId: id })?.json ?? null) ?? { rented: [], billed: [] };

const keep = (db: Db, id: number, days: DaysOff) =>
  db
    .insert(daysLeftOff)
    .values({ jobId: id, ...days })
    .onConflictDoNothing()
    .run();

export function followApproval({ db }: Context, job: JobRow, before?: JobRow) {
  if (!before || Boolean(before.reconciledAt) === Boolean(job.reconciledAt)) return;
  if (job.reconciledAt) {
    const days = presentDaysOff(db, job.id);
    if (days.billed.length > 0) keep(db, job.id, days);
  } else db.delete(daysLeftOff).where(eq(daysLeftOff.jobId, job.id)).run();
}

/** Call it before a rent gains or loses these days. */
export function keepDaysLeftOff(db: Db, rent: Pick<SitedRent, 'customerId' | 'siteId' | 'sizeKey'>, days: Span) {
  const ofCustomer = eq(boxStays.customerId, rent.customerId);
  const boxes = db
    .select({ id: boxStays.boxId })
    .from(boxStays)
    .where(and(ofCustomer, eq(boxStays.siteId, rent.siteId), eq(boxStays.sizeKey, rent.sizeKey)));
  const hadThoseDays = and(lt(boxStays.sinceDay, days.until), gte(jobs.serviceDate, days.from));
  const hauls = db
    .select({ id: jobs.id })
    .from(boxStays)
    .crossJoin(jobs)
    .where(and(ofCustomer, inArray(boxStays.boxId, boxes), eq(jobs.id, boxStays.endMoveId), isReconciled, hadThoseDays))
    .all();
  for (const { id } of hauls) keep(db, id, presentDaysOff(db, id));
}

/** Call it before two sites become one: the rents of each then cover the other's boxes too. */
export function keepDaysOfSites(db: Db, sites: SiteRow[]) {
  for (const rent of sites.flatMap(({ id }) => rentsAt(db, id))) {
    for (const { id: siteId, customerId } of sites.filter(({ id }) => id !== rent.siteId))
      keepDaysLeftOff(db, { ...rent, customerId, siteId }, daysOfRent(rent));
  }
}
