import { and, eq, sql } from 'drizzle-orm';
import { onePerPart } from '#shared/rules/dispatch/inspections.ts';
import type { PhoneInspections } from '#shared/schemas/dispatch/inspections.ts';
import { addDays, dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inspectionStandings as standings } from '#server/db/schema/inspections.ts';
import { trucks, type TruckRow } from '#server/db/schema/trucks.ts';
import { truckOfDriver } from '#server/features/records/trucks/index.ts';
import { isPending } from './conditions.ts';
import { newestFirst, showReport } from './reports.ts';

const isOfTruck = eq(standings.truckId, sql.placeholder('truckId'));
const statements = prepared((db) => ({
  any: db.select({ id: standings.reportId }).from(standings).limit(1).prepare(),
  grounded: db
    .selectDistinct({ uuid: trucks.uuid })
    .from(standings)
    .innerJoin(trucks, eq(trucks.id, standings.truckId))
    .where(eq(standings.state, 'grounded'))
    .prepare(),
  pending: db.select().from(standings).where(and(isPending, isOfTruck)).prepare(),
  last: db
    .select({ id: standings.reportId })
    .from(standings)
    .where(isOfTruck)
    .orderBy(...newestFirst)
    .limit(1)
    .prepare(),
}));

function describeTruck(db: Db, { id: truckId, uuid }: TruckRow) {
  const last = statements(db).last.get({ truckId });
  if (!last) return [];
  const pending = statements(db)
    .pending.all({ truckId })
    .toSorted((first, second) => first.reportedAt.localeCompare(second.reportedAt));
  return {
    uuid,
    defects: onePerPart(pending.flatMap(({ openDefects }) => openDefects)),
    toReview: pending.filter(({ state }) => state === 'to-review').map(({ reportId }) => showReport(db, reportId)),
    last: showReport(db, last.id),
  };
}

/** Part of a phone's day, which may begin tomorrow with no signal. Nothing until the company's first report. */
export function inspectionsForPhone({ db, actor, now, timeZone }: Context): { inspections?: PhoneInspections } {
  if (!statements(db).any.get()) return {};
  const today = dayAt(now, timeZone);
  const theirs = [today, addDays(today, 1)].flatMap((day) => truckOfDriver(db, actor.id, day) ?? []);
  const grounded = statements(db).grounded.all();
  return {
    inspections: {
      groundedUuids: grounded.map(({ uuid }) => uuid).toSorted(),
      trucks: [...new Map(theirs.map((truck) => [truck.id, truck])).values()].flatMap((truck) =>
        describeTruck(db, truck),
      ),
    },
  };
}
