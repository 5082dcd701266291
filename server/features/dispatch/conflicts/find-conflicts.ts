import { count, desc, eq, ne } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { Conflict, ConflictsQuery } from '#shared/schemas/dispatch/conflicts.ts';
import type { Work } from '#shared/schemas/dispatch/field-work.ts';
import { toAmount } from '#shared/values/money.ts';
import { toTons } from '#shared/values/weight.ts';
import { counted, type Check } from '#server/checks.ts';
import type { Db } from '#server/db/connection.ts';
import { conflictActions, conflicts, type ConflictRow } from '#server/db/schema/conflicts.ts';
import { customers } from '#server/db/schema/customers.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { actionsOf, differsFromTold, outcomeOf, reportsOnJob } from '#server/features/dispatch/field-work/index.ts';
import { findJob } from '#server/features/work/jobs/index.ts';
import type { List } from '#server/http/paging.ts';
import { nameOf, reportsOfConflict, showReport } from './show-reports.ts';

export function requireConflict(db: Db, id: number) {
  const conflict = db.select().from(conflicts).where(eq(conflicts.id, id)).get();
  if (!conflict) throw new AppError('not_found');
  return conflict;
}

export function requireConflictPhoto(db: Db, actionId: number) {
  const work = db.select().from(conflictActions).where(eq(conflictActions.id, actionId)).get()?.work;
  if (work?.kind !== 'photo') throw new AppError('not_found');
  return work.file;
}

export function listConflicts(db: Db, status: ConflictsQuery['status']): List<Conflict> {
  const where = status === 'settled' ? ne(conflicts.status, 'open') : eq(conflicts.status, status);
  return {
    rows: ({ limit, offset }) =>
      db
        .select()
        .from(conflicts)
        .where(where)
        .orderBy(desc(conflicts.id))
        .limit(limit)
        .offset(offset)
        .all()
        .map((row) => showConflict(db, row)),
    count: () => db.select({ total: count() }).from(conflicts).where(where).get()?.total ?? 0,
  };
}

/** What the driver was last told, where accepting their work would make the job that again. */
export function toldOtherwise(db: Db, job: JobRow, works: Work[]) {
  const completion = works.findLast(({ kind }) => kind === 'complete');
  const dryRun = job.status === 'completed' ? undefined : works.findLast(({ kind }) => kind === 'dry-run');
  const start = outcomeOf(job) ? undefined : works.findLast(({ kind }) => kind === 'start');
  const told = (completion ?? dryRun ?? start)?.told;
  return differsFromTold(db, job, told) ? told : undefined;
}

function describeJob(db: Db, job: JobRow): Conflict['job'] {
  const { type, status, serviceAddress, dumpsterSize, weightLbs } = job;
  const customer = db
    .select({ name: customers.name })
    .from(customers)
    .where(eq(customers.id, job.customerId ?? 0))
    .get();
  return {
    type,
    status,
    serviceAddress,
    dumpsterSize,
    weightLbs,
    customerName: customer?.name ?? null,
    isDeleted: job.deletedAt !== null,
    driverName: nameOf(db, job.assignedDriverId),
  };
}

export function showConflict(db: Db, row: ConflictRow): Conflict {
  const { driverId, settledById, ...conflict } = row;
  const actions = actionsOf(db, conflict.id);
  const works = actions.map((action) => action.work);
  const completion = works.findLast((work) => work.kind === 'complete');
  const dryRun = works.findLast((work) => work.kind === 'dry-run');
  const ticket = works.findLast((work) => work.kind === 'scale-ticket') ?? completion;
  const weightLbs = ticket?.weightLbs ?? null;
  const driver = { id: driverId, name: nameOf(db, driverId) ?? '' };
  const job = conflict.jobId === null ? undefined : findJob(db, conflict.jobId);
  // A ticket by itself is compared with the ticket on the job, whoever sent that.
  const onJob = job && reportsOnJob(db, job).at(ticket && !completion ? -1 : 0);
  const told = job && toldOtherwise(db, job, works);

  return {
    ...conflict,
    job: job ? describeJob(db, job) : null,
    jobReport: onJob ? showReport(db, { ...onJob, state: 'on-job' }) : null,
    driver,
    told: told ? { type: told.type, dumpsterSize: told.dumpsterSize, serviceAddress: told.serviceAddress } : null,
    reports: reportsOfConflict(db, row).map((report) => showReport(db, report)),
    workCount: works.length,
    startTime: works.find((work) => work.kind === 'start')?.at ?? null,
    completionTime: (completion ?? dryRun)?.at ?? null,
    dryRunReason: dryRun?.reason ?? null,
    weight: weightLbs === null ? null : toTons(weightLbs),
    weightLbs,
    scaleTicketNumber: ticket?.scaleTicketNumber ?? null,
    collectedAmount: toAmount(completion?.collectedCents ?? null),
    completionNotes: (completion ?? dryRun)?.notes ?? null,
    photos: actions.flatMap(({ id, work }) => {
      if (work.kind !== 'photo') return [];
      const url = `/api/conflicts/photos/${id}`;
      const { step, at: timestamp, gpsLocation } = work;
      return [{ id, url, thumbnailUrl: `${url}/thumbnail`, step, timestamp, gpsLocation, driver: driver.name }];
    }),
    settledByName: nameOf(db, settledById),
  };
}

export const conflictsCheck: Check = {
  id: 'conflicts',
  category: 'sync',
  link: '/conflicts',
  symptoms: /conflict|sync|lost work|sincron/,
  minutesToFix: 5,
  measure: ({ db }) => counted(listConflicts(db, 'open').count(), { severity: 'medium' }),
};
