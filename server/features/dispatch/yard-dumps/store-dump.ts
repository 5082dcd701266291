import { and, eq, sql } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import { isWaitingInYard, yardDumpDrivers, yardDumps, type YardDumpRow } from '#server/db/schema/yard-dumps.ts';
import { isDriving } from '#server/features/platform/users/index.ts';
import { followContainers } from '#server/features/work/containers/index.ts';

const statements = prepared((db) => ({
  ofJob: db
    .select()
    .from(yardDumps)
    .where(eq(yardDumps.jobId, sql.placeholder('jobId')))
    .prepare(),
}));

export const findYardDump = (db: Db, jobId: number) => statements(db).ofJob.get({ jobId });

export const isInYard = (db: Db, jobId: number) => findYardDump(db, jobId)?.dumpedAt === null;

export const wasEverGiven = (db: Db, jobId: number, driverId: number) =>
  hasRow(db, yardDumpDrivers, and(eq(yardDumpDrivers.jobId, jobId), eq(yardDumpDrivers.driverId, driverId)));

export function noteGiven(db: Db, jobId: number, driverId: number) {
  db.insert(yardDumpDrivers).values({ jobId, driverId }).onConflictDoNothing().run();
}

/** Every change to whether a load is dumped goes through these two, since its box follows. */
export function saveYardDump(context: Context, row: typeof yardDumps.$inferInsert & { jobId: number }) {
  context.db.insert(yardDumps).values(row).onConflictDoUpdate({ target: yardDumps.jobId, set: row }).run();
  followContainers(context, row.jobId);
}

export function removeYardDump(context: Context, jobId: number) {
  context.db.delete(yardDumps).where(eq(yardDumps.jobId, jobId)).run();
  followContainers(context, jobId);
}

const unassigned = { driverId: null, routePosition: null };

/** It waits again in its old place, unless that driver has left since. */
export function putBackInYard(context: Context, row: YardDumpRow) {
  const hasDriver = row.driverId !== null && isDriving(context.db, row.driverId);
  saveYardDump(context, { ...row, ...(!hasDriver && unassigned), dumpedAt: null, dumpDay: null, dumpedById: null });
}

export function unassignYardDumps({ db }: Context, driverId: number) {
  db.update(yardDumps)
    .set(unassigned)
    .where(and(isWaitingInYard, eq(yardDumps.driverId, driverId)))
    .run();
}
