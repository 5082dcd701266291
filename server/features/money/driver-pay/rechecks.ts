// Changes to closed days are noted as they happen, so that the open period never has to look through history for them.
import { desc } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { payPeriods, payRechecks } from '#server/db/schema/driver-pay.ts';
import { jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { servedIn } from './read-work.ts';

const selectLastClosed = prepared((db) =>
  db
    .select({ from: payPeriods.fromDay, to: payPeriods.toDay })
    .from(payPeriods)
    .orderBy(desc(payPeriods.toDay))
    .limit(1)
    .prepare(),
);

export const lastClosedPeriod = (db: Db) => selectLastClosed(db).get();

/** A bill's base price changes only as `reconciledAt` does. */
const columnsOfPay = [
  'type',
  'outcome',
  'serviceDate',
  'assignedDriverId',
  'completedById',
  'cancelledAt',
  'priceCents',
  'reconciledAt',
  'deletedAt',
] as const;

export function followPaidWork({ db }: Context, job: JobRow, before?: JobRow) {
  const [day] = [job.serviceDate, before?.serviceDate].filter((each) => typeof each === 'string').toSorted();
  // An import adds history, which is not owed.
  const isUnchanged = before ? columnsOfPay.every((column) => job[column] === before[column]) : job.importId !== null;
  if (!day || isUnchanged || day > (lastClosedPeriod(db)?.to ?? '')) return;
  db.insert(payRechecks).values({ jobId: job.id }).onConflictDoNothing().run();
}

/** After a change to the rates from that day on. */
export function recheckWorkFrom(db: Db, day: string) {
  const last = lastClosedPeriod(db);
  if (!last) return;
  const served = db
    .select({ jobId: jobs.id })
    .from(jobs)
    .where(servedIn({ from: day, to: last.to }));
  db.insert(payRechecks).select(served).onConflictDoNothing().run();
}
