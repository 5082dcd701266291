import { and, eq } from 'drizzle-orm';
import { invalidField } from '#shared/errors.ts';
import type { TruckDayInput } from '#shared/schemas/records/trucks.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { truckDays } from '#server/db/schema/trucks.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { isDriving } from '#server/features/platform/users/index.ts';
import { findTruck, isInService } from './find-trucks.ts';
import { changesOn, handedOverTruckId, pairsOn, usualPairsOn } from './who-drives.ts';

type Change = typeof truckDays.$inferSelect;

const isUsualPair = (db: Db, day: string, driverId: number, truckId: number) =>
  usualPairsOn(db, day).some((pair) => pair.driverId === driverId && pair.truckId === truckId);

/** Someone who loses their usual truck gets it back when it is free. Someone who loses a borrowed one has none. */
function takeAway(db: Db, day: string, driverId: number, truckId: number) {
  const theirRow = and(eq(truckDays.day, day), eq(truckDays.driverId, driverId));
  if (isUsualPair(db, day, driverId, truckId)) db.delete(truckDays).where(theirRow).run();
  else db.update(truckDays).set({ truckId: null }).where(theirRow).run();
}

/** Gives what the driver had before, and who had the truck. */
function giveTruck(context: Context, change: Change) {
  const { db } = context;
  const { day, driverId, truckId } = change;
  const pairs = pairsOn(db, day);
  const formerTruckId = pairs.find((pair) => pair.driverId === driverId)?.truckId ?? null;
  const holder = pairs.find((pair) => pair.truckId === truckId && pair.driverId !== driverId);

  if (holder) takeAway(db, day, holder.driverId, holder.truckId);
  db.insert(truckDays)
    .values(change)
    .onConflictDoUpdate({ target: [truckDays.day, truckDays.driverId], set: change })
    .run();
  if (formerTruckId !== truckId) {
    recordEvent(context, {
      entity: 'truck',
      entityId: truckId ?? formerTruckId,
      kind: 'day-changed',
      before: { day, driverId, truckId: formerTruckId },
      after: { day, driverId, truckId },
    });
  }
  return { formerTruckId, holderId: holder?.driverId };
}

function canGoOut(db: Db, truckId: number) {
  const truck = findTruck(db, truckId);
  return truck !== undefined && isInService(truck);
}

export function changeTruckDay(context: Context, day: string, { driverId, truckId, swap }: TruckDayInput) {
  const { db, now, timeZone } = context;
  if (day < dayAt(now, timeZone)) throw invalidField('date', 'trucks.problems.pastDay');
  if (!isDriving(db, driverId)) throw invalidField('driverId', 'trucks.problems.notADriver');
  if (truckId !== null && !canGoOut(db, truckId)) throw invalidField('truckId', 'trucks.problems.notInService');

  const setAt = now.toISOString();
  const { formerTruckId, holderId } = giveTruck(context, { day, driverId, truckId, setAt });
  if (swap && holderId && formerTruckId) giveTruck(context, { day, driverId: holderId, truckId: formerTruckId, setAt });
}

/**
 * Makes a truck theirs for the day on which a driver's report named it. It never refuses: it does nothing for a truck
 * that is out of service, or when something later has been said of that driver or truck.
 */
export function noteTruckDriven(context: Context, driverId: number, truckId: number, setAt: string) {
  const { db, timeZone } = context;
  const day = dayAt(setAt, timeZone);
  const isOvertaken = changesOn(db, day).some(
    (change) => change.setAt > setAt && (change.driverId === driverId || change.truckId === truckId),
  );
  const isHandedOver = handedOverTruckId(db, driverId, day) === truckId;
  if (isOvertaken || isHandedOver || !canGoOut(db, truckId) || !isDriving(db, driverId)) return;
  giveTruck(context, { day, driverId, truckId, setAt });
}
