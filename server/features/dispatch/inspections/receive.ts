// What phones send. Neither a report nor a review is refused for anything that has become of its truck or job.
import { eq } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import type { InspectionInput, ReviewInput } from '#shared/schemas/dispatch/inspections.ts';
import type { WorkStamp } from '#shared/schemas/work-stamp.ts';
import { dayAt } from '#shared/values/dates.ts';
import { checklistParts } from '#shared/values/inspection-parts.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { inspectionReports, inspectionReviews, type ReportRow } from '#server/db/schema/inspections.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireOwnWork } from '#server/features/platform/users/index.ts';
import {
  findTruck,
  findTruckByNumber,
  noteOdometer,
  noteTruckDriven,
  truckOfDriver,
} from '#server/features/records/trucks/index.ts';
import { whenItHappened } from '#server/features/work/jobs/index.ts';
import { findReportByUuid, historyOf, updateStanding } from './reports.ts';

/** A clock that runs ahead would make its report the truck's last until that time came. */
function signedAt(context: Context, { occurredAt }: WorkStamp) {
  const at = Date.parse(whenItHappened(context, occurredAt));
  return new Date(Math.min(at, context.now.getTime())).toISOString();
}

/** A truck that was deleted, or lost in a restore, may have been added again under its number. */
function namedTruck(db: Db, { truckUuid, unitNumber }: InspectionInput) {
  const truck = truckUuid ? findTruck(db, truckUuid) : undefined;
  if (truck && !truck.deletedAt) return truck;
  return findTruckByNumber(db, unitNumber);
}

const hasSafetyDefect = ({ defects }: ReportRow) => defects.some(({ isUnsafe }) => isUnsafe);

function tellTruck(context: Context, report: ReportRow, truckId: number) {
  const { db, timeZone } = context;
  const { driverId, reportedAt } = report;
  noteOdometer(db, truckId, report);
  // Someone who was given another truck after a breakdown keeps it when they write the broken one up.
  const keepsOwn = hasSafetyDefect(report) && truckOfDriver(db, driverId, dayAt(reportedAt, timeZone));
  if (!keepsOwn) noteTruckDriven(context, driverId, truckId, reportedAt);
}

export function receiveReport(context: Context, input: InspectionInput) {
  const { db, actor, now } = context;
  requireOwnWork(context, input);
  const { uuid, unitNumber, jobUuid, odometer, isAllChecked, defects, signature } = input;
  if (!isAllChecked && defects.length === 0) throw invalidField('isAllChecked', 'driverInspection.form.confirmOrMark');

  const known = findReportByUuid(db, uuid);
  if (known && (known.signature !== signature || JSON.stringify(known.defects) !== JSON.stringify(defects))) {
    throw new AppError('conflict', { reason: 'inspections.problems.neverChanges' });
  }
  if (known) return { id: known.id };

  const truck = namedTruck(db, input);
  const report = db
    .insert(inspectionReports)
    .values({
      uuid,
      truckId: truck?.id,
      unitNumber,
      driverId: actor.id,
      driverName: actor.name,
      jobUuid,
      odometer,
      parts: input.parts ?? [...checklistParts],
      isAllChecked,
      defects,
      signature,
      reportedAt: signedAt(context, input),
      receivedAt: now.toISOString(),
    })
    .returning()
    .get();
  updateStanding(db, report);
  if (truck) tellTruck(context, report, truck.id);
  recordEvent(context, {
    // An event of a `truck` wakes every phone, which a clean report is not worth.
    entity: defects.length > 0 ? 'truck' : 'truck-upkeep',
    entityId: report.truckId,
    kind: 'inspected',
    occurredAt: report.reportedAt,
    after: { reportId: report.id, unitNumber, defects },
  });
  return { id: report.id, groundedNumber: hasSafetyDefect(report) ? (truck?.number ?? unitNumber) : undefined };
}

/** Every signature is kept. It counts only while what the driver read is still the last word on the report. */
export function receiveReview(context: Context, input: ReviewInput) {
  const { db, actor, now } = context;
  requireOwnWork(context, input);
  const { uuid, reportUuid, decisionUuid, signature } = input;
  if (db.select().from(inspectionReviews).where(eq(inspectionReviews.uuid, uuid)).get()) return;

  const at = signedAt(context, input);
  const signer = { driverId: actor.id, driverName: actor.name, signature };
  db.insert(inspectionReviews)
    .values({ uuid, reportUuid, decisionUuid, ...signer, at, receivedAt: now.toISOString() })
    .run();
  const report = findReportByUuid(db, reportUuid);
  if (report) updateStanding(db, report);
  const entityId = report ? historyOf(db, report).truckId : null;
  recordEvent(context, { entity: 'truck', entityId, kind: 'repair-reviewed', occurredAt: at, after: { reportUuid } });
}
