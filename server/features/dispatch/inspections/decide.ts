// What a desk adds beside a report.
import { randomUUID } from 'node:crypto';
import { and, eq, inArray, isNotNull, isNull, or } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import type { CertificationInput, RefilingInput, WithdrawalInput } from '#shared/schemas/dispatch/inspections.ts';
import { unitKey } from '#shared/values/unit-number.ts';
import type { Context } from '#server/context.ts';
import {
  inspectionDecisions,
  inspectionStandings as standings,
  type ReportRow,
} from '#server/db/schema/inspections.ts';
import { trucks, type TruckRow } from '#server/db/schema/trucks.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findTruck, noteOdometer } from '#server/features/records/trucks/index.ts';
import { isPending } from './conditions.ts';
import { historyOf, requireReport, updateStanding } from './reports.ts';

type NewDecision = Pick<
  typeof inspectionDecisions.$inferInsert,
  'kind' | 'part' | 'truckId' | 'unitNumber' | 'note' | 'signature'
> & { name?: string };

function addDecision(context: Context, report: ReportRow, decision: NewDecision) {
  const { db, actor, now } = context;
  const { signature: _signature, kind, ...logged } = decision;
  recordEvent(context, {
    entity: 'truck',
    entityId: historyOf(db, report).truckId,
    kind: `inspection-${kind}`,
    after: { reportId: report.id, ...logged },
  });
  const by = { name: decision.name ?? actor.name, userId: actor.id, userName: actor.name, at: now.toISOString() };
  db.insert(inspectionDecisions)
    .values({ ...decision, ...by, uuid: randomUUID(), reportId: report.id })
    .run();
  updateStanding(db, report);
}

/** One signature may cover several reports, since each driver who had the truck may have written the same defect. */
export function certifyDefects(context: Context, { defects, ...signed }: CertificationInput) {
  for (const { reportId, part, outcome } of defects) {
    const report = requireReport(context.db, reportId);
    if (report.defects.every((defect) => defect.part !== part)) {
      throw invalidField('defects', 'inspections.problems.noSuchDefect');
    }
    if (historyOf(context.db, report).openDefects.every((defect) => defect.part !== part)) {
      throw new AppError('conflict', { reason: 'inspections.problems.alreadyCertified' });
    }
    addDecision(context, report, { kind: outcome, part, ...signed });
  }
}

export function withdrawCertification(context: Context, reportId: number, { decisionId, note }: WithdrawalInput) {
  const report = requireReport(context.db, reportId);
  const { decided, certificationUuids } = historyOf(context.db, report);
  const certification = decided.find(({ id, signature }) => id === decisionId && signature);
  if (!certification) throw invalidField('decisionId', 'inspections.problems.noSuchCertification');
  if (!certificationUuids.has(certification.uuid)) {
    throw new AppError('conflict', { reason: 'inspections.problems.alreadyWithdrawn' });
  }
  addDecision(context, report, { kind: 'withdrawn', part: certification.part, note });
}

/** For a driver who chose the wrong truck. The defects and the odometer go with the report. */
export function refileReport(context: Context, reportId: number, { truckId, note }: RefilingInput) {
  const { db } = context;
  const report = requireReport(db, reportId);
  const truck = findTruck(db, truckId);
  if (!truck || truck.deletedAt) throw invalidField('truckId', 'trucks.problems.notFound');
  if (historyOf(db, report).truckId === truckId) throw invalidField('truckId', 'inspections.problems.sameTruck');

  addDecision(context, report, { kind: 'moved', truckId, unitNumber: truck.number, note });
  noteOdometer(db, truckId, report);
}

/**
 * A truck takes the reports that named its number while that was not on the list, as after a restore, and what was
 * pending on a deleted truck of that number. Otherwise it would look ready with a safety defect open.
 */
export function adoptReports(context: Context, truck: TruckRow) {
  const { db } = context;
  const deleted = db
    .select({ id: trucks.id })
    .from(trucks)
    .where(and(eq(trucks.numberKey, truck.numberKey), isNotNull(trucks.deletedAt)));
  const strays = db
    .select()
    .from(standings)
    .where(or(isNull(standings.truckId), and(inArray(standings.truckId, deleted), isPending)))
    .all();
  for (const { reportId, truckId } of strays) {
    if (truckId === null && unitKey(requireReport(db, reportId).unitNumber) !== truck.numberKey) continue;
    refileReport(context, reportId, { truckId: truck.id, note: '' });
  }
}
