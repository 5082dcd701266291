import { count, desc, eq, ne } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { Conflict, ConflictsQuery } from '#shared/schemas/dispatch/conflicts.ts';
import { toAmount } from '#shared/values/money.ts';
import { toTons } from '#shared/values/weight.ts';
import { counted, type Check } from '#server/checks.ts';
import type { Db } from '#server/db/connection.ts';
import { conflictActions, conflicts, type ConflictRow } from '#server/db/schema/conflicts.ts';
import { customers } from '#server/db/schema/customers.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';
import { actionsOf } from '#server/features/dispatch/field-work/index.ts';
import type { List } from '#server/http/paging.ts';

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

const nameOf = (db: Db, userId: number | null) =>
  (userId && db.select({ name: users.name }).from(users).where(eq(users.id, userId)).get()?.name) || null;

function describeJob(db: Db, jobId: number): Conflict['job'] {
  const found = db
    .select({ job: jobs, customerName: customers.name })
    .from(jobs)
    .leftJoin(customers, eq(customers.id, jobs.customerId))
    .where(eq(jobs.id, jobId))
    .get();
  if (!found) return null;
  const { type, status, serviceAddress, weightLbs, deletedAt, assignedDriverId } = found.job;
  const { customerName } = found;
  return {
    type,
    status,
    serviceAddress,
    weightLbs,
    customerName,
    isDeleted: deletedAt !== null,
    driverName: nameOf(db, assignedDriverId),
  };
}

export function showConflict(db: Db, { driverId, settledById, ...conflict }: ConflictRow): Conflict {
  const actions = actionsOf(db, conflict.id);
  const works = actions.map((action) => action.work);
  const completion = works.findLast((work) => work.kind === 'complete');
  const dryRun = works.findLast((work) => work.kind === 'dry-run');
  const ticket = works.findLast((work) => work.kind === 'scale-ticket') ?? completion;
  const weightLbs = ticket?.weightLbs ?? null;
  const driver = { id: driverId, name: nameOf(db, driverId) ?? '' };

  return {
    ...conflict,
    job: conflict.jobId === null ? null : describeJob(db, conflict.jobId),
    driver,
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
