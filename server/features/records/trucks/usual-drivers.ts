import { and, eq, gt, gte, isNull, type SQL } from 'drizzle-orm';
import { invalidField } from '#shared/errors.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { truckDays, usualDrivers } from '#server/db/schema/trucks.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { isDriving } from '#server/features/platform/users/index.ts';
import { usualPairsOn } from './who-drives.ts';

/** From today on. */
function endUsualPair(context: Context, which: SQL) {
  const { db, now, timeZone } = context;
  const today = dayAt(now, timeZone);
  const ended = db
    .update(usualDrivers)
    .set({ untilDay: today })
    .where(and(which, isNull(usualDrivers.untilDay)))
    .returning()
    .all();
  for (const { truckId, driverId } of ended) {
    // A coming day that was changed and changed back must not outlive the pair.
    db.delete(truckDays)
      .where(and(gt(truckDays.day, today), eq(truckDays.driverId, driverId), eq(truckDays.truckId, truckId)))
      .run();
    recordEvent(context, { entity: 'truck', entityId: truckId, kind: 'usual-driver-left', before: { driverId } });
  }
}

export function setUsualDriver(context: Context, truckId: number, driverId: number | null) {
  const { db, now, timeZone } = context;
  const today = dayAt(now, timeZone);
  const present = usualPairsOn(db, today).find((pair) => pair.truckId === truckId);
  if (present?.driverId === driverId) return;
  endUsualPair(context, eq(usualDrivers.truckId, truckId));
  if (driverId === null) return;

  if (!isDriving(db, driverId)) throw invalidField('usualDriverId', 'trucks.problems.notADriver');
  endUsualPair(context, eq(usualDrivers.driverId, driverId));
  db.insert(usualDrivers).values({ truckId, driverId, fromDay: today }).run();
  recordEvent(context, { entity: 'truck', entityId: truckId, kind: 'usual-driver-set', after: { driverId } });
}

const fromToday = ({ now, timeZone }: Context) => gte(truckDays.day, dayAt(now, timeZone));

/** For someone who stops driving. */
export function releaseTrucksOf(context: Context, driverId: number) {
  endUsualPair(context, eq(usualDrivers.driverId, driverId));
  context.db
    .delete(truckDays)
    .where(and(fromToday(context), eq(truckDays.driverId, driverId)))
    .run();
}

/** For a truck that leaves service. Whoever was to borrow it has their usual truck again, if that is free. */
export function releaseDriversOf(context: Context, truckId: number) {
  endUsualPair(context, eq(usualDrivers.truckId, truckId));
  context.db
    .delete(truckDays)
    .where(and(fromToday(context), eq(truckDays.truckId, truckId)))
    .run();
}
