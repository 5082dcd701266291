import { and, count, desc, eq, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { judgeReport } from '#shared/rules/dispatch/inspections.ts';
import type { Inspection, InspectionsQuery } from '#shared/schemas/dispatch/inspections.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import {
  inspectionDecisions as decisions,
  inspectionReports as reports,
  inspectionReviews as reviews,
  inspectionStandings as standings,
  type ReportRow,
} from '#server/db/schema/inspections.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import type { List } from '#server/http/paging.ts';

const key = sql.placeholder('key');
const statements = prepared((db) => ({
  report: db.select().from(reports).where(eq(reports.id, key)).prepare(),
  decisions: db.select().from(decisions).where(eq(decisions.reportId, key)).orderBy(decisions.id).prepare(),
  reviews: db.select().from(reviews).where(eq(reviews.reportUuid, key)).orderBy(reviews.at, reviews.id).prepare(),
  // Deleted ones too: the report outlives its job.
  job: db.select({ id: jobs.id }).from(jobs).where(eq(jobs.uuid, key)).prepare(),
}));

export const newestFirst = [desc(standings.reportedAt), desc(standings.reportId)];

export const findReportByUuid = (db: Db, uuid: string) => db.select().from(reports).where(eq(reports.uuid, uuid)).get();

export function requireReport(db: Db, id: number) {
  const report = statements(db).report.get({ key: id });
  if (!report) throw new AppError('not_found', { reason: 'inspections.problems.notFound' });
  return report;
}

/** All that has been added beside a report, and what it comes to. */
export function historyOf(db: Db, report: ReportRow) {
  const decided = statements(db).decisions.all({ key: report.id });
  const signed = statements(db).reviews.all({ key: report.uuid });
  const truckId = decided.findLast(({ kind }) => kind === 'moved')?.truckId ?? report.truckId;
  return { decided, signed, truckId, ...judgeReport(report.defects, decided, signed) };
}

/** After anything is added to a report. */
export function updateStanding(db: Db, report: ReportRow) {
  const { truckId, state, openDefects } = historyOf(db, report);
  const standing = { reportId: report.id, reportedAt: report.reportedAt, truckId, state, openDefects };
  db.insert(standings).values(standing).onConflictDoUpdate({ target: standings.reportId, set: standing }).run();
}

export function showReport(db: Db, id: number): Inspection {
  const report = requireReport(db, id);
  const { driverId: _driverId, jobUuid, ...written } = report;
  const { decided, signed, truckId, state, openDefects, certificationUuids, reviewOf } = historyOf(db, report);
  return {
    ...written,
    truckId,
    state,
    reviewOf,
    jobId: statements(db).job.get({ key: jobUuid })?.id ?? null,
    defects: report.defects.map((defect) => ({ ...defect, isOpen: openDefects.includes(defect) })),
    decisions: decided.map(({ uuid, reportId: _reportId, truckId: _truckId, userId: _userId, ...decision }) => ({
      ...decision,
      stands: certificationUuids.has(uuid),
    })),
    reviews: signed.map(({ driverName, signature, at, decisionUuid }) => ({
      driverName,
      signature,
      at,
      stands: decisionUuid === reviewOf,
    })),
  };
}

export function reportList(db: Db, { truckId, jobId }: InspectionsQuery): List<Inspection> {
  const ofJob = sql`(select ${reports.id} from ${reports} join ${jobs} on ${jobs.uuid} = ${reports.jobUuid}
    where ${jobs.id} = ${jobId})`;
  const matches = and(
    truckId ? eq(standings.truckId, truckId) : undefined,
    jobId ? sql`${standings.reportId} in ${ofJob}` : undefined,
  );
  return {
    rows: ({ limit, offset }) =>
      db
        .select({ id: standings.reportId })
        .from(standings)
        .where(matches)
        .orderBy(...newestFirst)
        .limit(limit)
        .offset(offset)
        .all()
        .map(({ id }) => showReport(db, id)),
    count: () => db.select({ total: count() }).from(standings).where(matches).get()?.total ?? 0,
  };
}
