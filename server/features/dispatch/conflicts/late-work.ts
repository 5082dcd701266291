// What people other than the deciding desk are told about late work.
import { and, eq, gte, ne, or, sql, type SQL } from 'drizzle-orm';
import { DAY_MS } from '#shared/values/durations.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { conflicts } from '#server/db/schema/conflicts.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';

const DECISION_NEWS_MS = 14 * DAY_MS;

const driverId = sql.placeholder('driverId');

// A cross join makes SQLite start from the few open conflicts, and not from a driver's years of jobs.
const prepareMarks = (db: Db, where?: SQL) =>
  db
    .select({ jobId: jobs.id, jobUuid: jobs.uuid, driverName: users.name })
    .from(conflicts)
    .crossJoin(jobs)
    .innerJoin(users, eq(users.id, conflicts.driverId))
    .where(and(eq(conflicts.status, 'open'), eq(jobs.id, conflicts.jobId), where))
    .prepare();

const statements = prepared((db) => {
  const { id, jobId, jobUuid, jobSummary, status, settledAt } = conflicts;
  return {
    all: prepareMarks(db),
    others: prepareMarks(db, and(eq(jobs.assignedDriverId, driverId), ne(conflicts.driverId, driverId))),
    own: db
      .select({ id, jobId, jobUuid, jobSummary, status })
      .from(conflicts)
      .where(and(eq(conflicts.driverId, driverId), or(eq(status, 'open'), gte(settledAt, sql.placeholder('since')))))
      .orderBy(id)
      .prepare(),
  };
});

export const jobsWithLateWork = (db: Db) => statements(db).all.all();

export function lateWorkForPhone({ db, actor, now }: Context) {
  const since = new Date(now.getTime() - DECISION_NEWS_MS).toISOString();
  return {
    lateWork: statements(db).own.all({ driverId: actor.id, since }),
    othersLateWork: statements(db).others.all({ driverId: actor.id }),
  };
}
