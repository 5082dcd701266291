import { eq, inArray } from 'drizzle-orm';
import type { TruckCondition } from '#shared/schemas/dispatch/inspections.ts';
import { byUnitNumber, unitKey } from '#shared/values/unit-number.ts';
import type { Db } from '#server/db/connection.ts';
import { inspectionReports as reports, inspectionStandings as standings } from '#server/db/schema/inspections.ts';
import { trucks } from '#server/db/schema/trucks.ts';

export const isPending = inArray(standings.state, ['grounded', 'to-review', 'minor']);

/** The trucks that have a defect to certify or a repair to sign for. */
export function truckConditions(db: Db) {
  const pending = db
    .select({ standing: standings, truck: trucks, written: reports.unitNumber, driverName: reports.driverName })
    .from(standings)
    .innerJoin(reports, eq(reports.id, standings.reportId))
    .leftJoin(trucks, eq(trucks.id, standings.truckId))
    .where(isPending)
    .all()
    // In SQL, the order would be had by walking all reports.
    .toSorted((first, second) => first.standing.reportedAt.localeCompare(second.standing.reportedAt));

  const conditions = new Map<number | string, TruckCondition>();
  for (const { standing, truck, written, driverName } of pending) {
    const { reportId, reportedAt, state, openDefects } = standing;
    // No phone is asked to sign for a truck that is not on the list.
    if (!truck && openDefects.length === 0) continue;
    const key = truck?.id ?? unitKey(written);
    const condition = conditions.get(key) ?? {
      truckId: truck?.id ?? null,
      unitNumber: truck?.number ?? written,
      isRetired: Boolean(truck?.retiredAt ?? truck?.deletedAt),
      isGrounded: false,
      defects: [],
      toReview: [],
    };
    condition.isGrounded ||= state === 'grounded';
    condition.defects.push(...openDefects.map((defect) => ({ ...defect, reportId, driverName, reportedAt })));
    if (state === 'to-review') condition.toReview.push(reportId);
    conditions.set(key, condition);
  }
  return [...conditions.values()].toSorted((first, second) =>
    byUnitNumber({ number: first.unitNumber }, { number: second.unitNumber }),
  );
}
