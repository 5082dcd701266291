import { and, eq, ne } from 'drizzle-orm';
import type { JobReports, ShownReport } from '#shared/schemas/dispatch/conflicts.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { conflicts, type ConflictRow } from '#server/db/schema/conflicts.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';
import {
  collectionsOf,
  covers,
  reportsIn,
  reportsOnJob,
  reportsSetAside,
  worksOf,
  type SignedReport,
} from '#server/features/dispatch/field-work/index.ts';
import { findDumpSite } from '#server/features/records/dump-sites/index.ts';

type PlacedReport = SignedReport & Pick<ShownReport, 'state'>;

/** Someone who has left keeps their name on what they did. */
export const nameOf = (db: Db, userId: number | null) =>
  (userId && db.select({ name: users.name }).from(users).where(eq(users.id, userId)).get()?.name) || null;

export const dumpNameOf = (db: Db, id: number | null) => (id && findDumpSite(db, id)?.name) || null;

export function showReport(db: Db, { authorId, state, report }: PlacedReport): ShownReport {
  const { startedAt, finishedAt, collectedCents, ...figures } = report;
  return {
    ...figures,
    state,
    authorId,
    authorName: nameOf(db, authorId),
    startTime: startedAt,
    finishTime: finishedAt,
    dumpSiteName: dumpNameOf(db, report.dumpSiteId),
    collectedAmount: toAmount(collectedCents),
  };
}

export const reportsOfConflict = (db: Db, { id, driverId, status }: ConflictRow): PlacedReport[] =>
  reportsIn(worksOf(db, id)).map((report) => ({ authorId: driverId, state: status, report }));

/** Everything that anyone reported on a job, starting with what the job bears, and all the money taken on it. */
export function showJobReports(db: Db, job: JobRow): JobReports {
  // An accepted report is on the job, or has been set aside since.
  const late = db
    .select()
    .from(conflicts)
    .where(and(eq(conflicts.jobId, job.id), ne(conflicts.status, 'accepted')));
  const all: PlacedReport[] = [
    ...reportsOnJob(db, job).map((borne) => ({ ...borne, state: 'on-job' as const })),
    ...late
      .all()
      .flatMap((conflict) => reportsOfConflict(db, conflict))
      .toReversed(),
    ...reportsSetAside(db, job.id)
      .map((kept) => ({ ...kept, state: 'set-aside' as const }))
      .toReversed(),
  ];
  const isRepeat = ({ authorId, report }: PlacedReport, index: number) =>
    all.slice(0, index).some((earlier) => earlier.authorId === authorId && covers(earlier.report, report));

  return {
    reports: all.filter((each, index) => !isRepeat(each, index)).map((each) => showReport(db, each)),
    collections: collectionsOf(db, job.id).map((row) => ({
      id: row.id,
      driverId: row.driverId,
      driverName: nameOf(db, row.driverId),
      amount: toAmount(row.cents),
      method: row.method,
      collectedAt: row.collectedAt,
      isOnJob: row.isOnJob,
      replacesId: row.replacesId,
      reversedAt: row.reversedAt,
      reversedByName: nameOf(db, row.reversedById),
    })),
  };
}
