import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import { limits } from '#shared/limits.ts';
import type { TrackedDriver, TrackedStop, Tracking } from '#shared/schemas/dispatch/tracking.ts';
import { pointOf, readPoint } from '#shared/values/coordinates.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import type { Db } from '#server/db/connection.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import { isLive, jobFacts, jobs } from '#server/db/schema/jobs.ts';
import { users, type UserRow } from '#server/db/schema/users.ts';
import { factsOfJob, wholeJob } from '#server/db/select-jobs.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { listDrivers, listUsers, requireUser } from '#server/features/platform/users/index.ts';
import { scheduledBetween } from '#server/features/work/jobs/index.ts';

const selectJobs = (db: Db) =>
  db
    .select({ job: wholeJob, customerName: customers.name, latitude: sites.latitude, longitude: sites.longitude })
    .from(jobs)
    .leftJoin(jobFacts, factsOfJob)
    .leftJoin(customers, eq(customers.id, jobs.customerId))
    .leftJoin(sites, eq(sites.id, jobs.siteId));
type JobAtSite = ReturnType<ReturnType<typeof selectJobs>['all']>[number];

export function readTracking({ db, now, timeZone }: Context): Tracking {
  const today = dayAt(now, timeZone);
  const stops = selectJobs(db)
    .where(and(isLive, scheduledBetween(today, today), sql`${jobs.status} <> 'cancelled'`))
    .limit(limits.listRows)
    .all();
  // Read once for all: asked by driver, SQLite would walk each one's whole history.
  const inProgress = selectJobs(db)
    .where(and(isLive, eq(jobs.status, 'in-progress')))
    .orderBy(desc(jobs.startedAt))
    .all();
  return {
    drivers: listDrivers(db).map((driver) => trackDriver(db, driver, inProgress)),
    stops: stops.map(toStop),
  };
}

function toStop({ job, customerName, ...site }: JobAtSite): TrackedStop {
  const { id, type, status, serviceAddress } = job;
  return { id, type, status, customerName, address: serviceAddress, point: pointOf(site) };
}

function trackDriver(db: Db, { id, name, samsaraDriverId }: UserRow, inProgress: JobAtSite[]): TrackedDriver {
  const current = inProgress.find(({ job }) => job.assignedDriverId === id);
  const done = selectJobs(db)
    .where(and(isLive, eq(jobs.assignedDriverId, id), isNotNull(jobs.completedAt)))
    .orderBy(desc(jobs.completedAt))
    .limit(1)
    .get();

  const started = current ? sighting('started', current, current.job.startedAt, current.job.gpsStart) : null;
  const completed = done ? sighting('completed', done, done.job.completedAt, done.job.gpsComplete) : null;
  const lastSeen = started && (!completed || started.at >= completed.at) ? started : completed;
  return { id, name, samsaraDriverId, currentJob: current ? toStop(current) : null, lastSeen };
}

function sighting(kind: 'started' | 'completed', row: JobAtSite, at: string | null, gps: string | null) {
  return at === null ? null : { kind, at, job: toStop(row), point: readPoint(gps) };
}

/** A Samsara driver is one person, so linking them to this user unlinks them from any other. */
export function linkDriver(context: Context, userId: number, samsaraDriverId: string | null) {
  const user = requireUser(context.db, userId);
  for (const other of listUsers(context.db)) {
    if (other.id !== userId && other.samsaraDriverId === samsaraDriverId) saveLink(context, other, null);
  }
  saveLink(context, user, samsaraDriverId);
}

function saveLink(context: Context, user: UserRow, samsaraDriverId: string | null) {
  const changed = differences(user, { samsaraDriverId });
  if (!changed) return;
  context.db.update(users).set({ samsaraDriverId }).where(eq(users.id, user.id)).run();
  recordEvent(context, { entity: 'user', entityId: user.id, kind: 'updated', ...changed });
}
