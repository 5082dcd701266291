import { and, eq, sql } from 'drizzle-orm';
import { compact, uniqBy } from 'es-toolkit';
import { onePerPart } from '#shared/rules/dispatch/inspections.ts';
import type { PhoneInspections } from '#shared/schemas/dispatch/inspections.ts';
import { addDays, dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inspectionStandings as standings } from '#server/db/schema/inspections.ts';
import { trucks, type TruckRow } from '#server/db/schema/trucks.ts';
import { isInService, truckOfDriver } from '#server/features/records/trucks/index.ts';
import { isPending } from './conditions.ts';
import { newestFirst, showReport } from './reports.ts';

const isOfTruck = eq(standings.truckId, sql.placeholder('truckId'));
const statements = prepared((db) => ({
  any: db.select({ id: standings.reportId }).from(standings).limit(1).prepare(),
  inState: db
    .selectDistinct({ truck: trucks })
    .from(standings)
    .innerJoin(trucks, eq(trucks.id, standings.truckId))
    .where(eq(standings.state, sql.placeholder('state')))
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

function trucksWithReport(db: Db, state: 'grounded' | 'to-review') {
  const rows = statements(db).inState.all({ state });
  return rows.map(({ truck }) => truck);
}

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

/** The day may begin tomorrow with no signal. A driver with no truck may take any, and must be able to sign for its repair. */
function trucksToDescribe({ db, actor, now, timeZone }: Context) {
  const today = dayAt(now, timeZone);
  const [todays, tomorrows] = [today, addDays(today, 1)].map((day) => truckOfDriver(db, actor.id, day));
  const repaired = todays ? [] : trucksWithReport(db, 'to-review').filter(isInService);
  return uniqBy(compact([todays, tomorrows, ...repaired]), ({ id }) => id);
}

/** Part of a phone's day. Nothing until the company's first report. */
export function inspectionsForPhone(context: Context): { inspections?: PhoneInspections } {
  const { db } = context;
  if (!statements(db).any.get()) return {};
  const grounded = trucksWithReport(db, 'grounded');
  return {
    inspections: {
      groundedUuids: grounded.map(({ uuid }) => uuid).toSorted(),
      trucks: trucksToDescribe(context).flatMap((truck) => describeTruck(db, truck)),
    },
  };
}
