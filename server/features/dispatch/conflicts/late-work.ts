// What people other than the deciding desk are told about late work.
import { and, eq, gte, ne, or } from 'drizzle-orm';
import { DAY_MS } from '#shared/values/durations.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { conflicts } from '#server/db/schema/conflicts.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';

const DECISION_NEWS_MS = 14 * DAY_MS;

/** All the jobs on which late work waits or, given a driver, those of theirs on which someone else's does. */
export function jobsWithLateWork(db: Db, driverId?: number) {
  const isTheirs = driverId ? and(eq(jobs.assignedDriverId, driverId), ne(conflicts.driverId, driverId)) : undefined;
  return db
    .select({ jobId: jobs.id, jobUuid: jobs.uuid, driverName: users.name })
    .from(conflicts)
    .crossJoin(jobs)
    .innerJoin(users, eq(users.id, conflicts.driverId))
    .where(and(eq(conflicts.status, 'open'), eq(jobs.id, conflicts.jobId), isTheirs))
    .all();
}

/** The driver's own late work: what waits, and what was decided lately. */
export function ownLateWork({ db, actor, now }: Context) {
  const { id, jobId, jobUuid, jobSummary, status, settledAt } = conflicts;
  const since = new Date(now.getTime() - DECISION_NEWS_MS).toISOString();
  return db
    .select({ id, jobId, jobUuid, jobSummary, status })
    .from(conflicts)
    .where(and(eq(conflicts.driverId, actor.id), or(eq(status, 'open'), gte(settledAt, since))))
    .orderBy(id)
    .all();
}
