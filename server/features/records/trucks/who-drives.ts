import { and, eq, gt, isNull, lte, or, sql } from 'drizzle-orm';
import { prepared, type Db } from '#server/db/connection.ts';
import { truckDays, usualDrivers } from '#server/db/schema/trucks.ts';
import { findTruck } from './find-trucks.ts';

const onDay = sql.placeholder('day');
const statements = prepared((db) => ({
  usual: db
    .select()
    .from(usualDrivers)
    .where(and(lte(usualDrivers.fromDay, onDay), or(isNull(usualDrivers.untilDay), gt(usualDrivers.untilDay, onDay))))
    .prepare(),
  changes: db.select().from(truckDays).where(eq(truckDays.day, onDay)).prepare(),
}));

export const usualPairsOn = (db: Db, day: string) => statements(db).usual.all({ day });
export const changesOn = (db: Db, day: string) => statements(db).changes.all({ day });

/** The day's own changes, and the usual pairs of which they touch neither the driver nor the truck. */
export function pairsOn(db: Db, day: string) {
  const changes = changesOn(db, day);
  const untouched = usualPairsOn(db, day).filter((usual) =>
    changes.every(({ driverId, truckId }) => driverId !== usual.driverId && truckId !== usual.truckId),
  );
  return [...changes, ...untouched].flatMap(({ driverId, truckId }) => (truckId ? [{ driverId, truckId }] : []));
}

export function truckOfDriver(db: Db, driverId: number, day: string) {
  const pair = pairsOn(db, day).find((each) => each.driverId === driverId);
  return pair && findTruck(db, pair.truckId);
}

/** Their usual truck, on a day when they have another and someone else has it. They may still write it up. */
export function handedOverTruckId(db: Db, driverId: number, day: string) {
  const changes = changesOn(db, day);
  if (!changes.some((change) => change.driverId === driverId && change.truckId)) return undefined;
  const usual = usualPairsOn(db, day).find((pair) => pair.driverId === driverId);
  const isTaken = changes.some((change) => change.truckId === usual?.truckId && change.driverId !== driverId);
  return isTaken ? usual?.truckId : undefined;
}
