import { and, count, eq, isNull, type SQL } from 'drizzle-orm';
import { byUrgency, standingOf } from '#shared/rules/records/truck-dues.ts';
import type { Due, TruckDay, TruckRecord } from '#shared/schemas/records/trucks.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import {
  odometerReadings as readings,
  truckDues,
  trucks,
  type DueRow,
  type TruckRow,
} from '#server/db/schema/trucks.ts';
import { users } from '#server/db/schema/users.ts';
import type { Window } from '#server/http/paging.ts';
import { termsOf } from './dues.ts';
import { listTrucks } from './find-trucks.ts';
import { isTrusted, newestFirst, trustedReading } from './odometer.ts';
import { pairsOn, usualPairsOn } from './who-drives.ts';

function selectReadings(db: Db, which: SQL | undefined) {
  const { id, at, miles, reportedMiles, source, isDoubted } = readings;
  return db
    .select({ id, at, miles, reportedMiles, source, isDoubted, userName: users.name })
    .from(readings)
    .leftJoin(users, eq(users.id, readings.userId))
    .where(which)
    .orderBy(...newestFirst);
}

export const showReading = (db: Db, id: number) => selectReadings(db, eq(readings.id, id)).get();

export function readingList(db: Db, truckId: number) {
  const ofTruck = eq(readings.truckId, truckId);
  return {
    rows: ({ limit, offset }: Window) => selectReadings(db, ofTruck).limit(limit).offset(offset).all(),
    count: () => db.select({ total: count() }).from(readings).where(ofTruck).get()?.total ?? 0,
  };
}

const toDue = (due: DueRow, today: string, miles: number | undefined): Due => ({
  id: due.id,
  ...termsOf(due),
  ...standingOf(due, today, miles),
});

export const showDue = ({ db, now, timeZone }: Context, due: DueRow) =>
  toDue(due, dayAt(now, timeZone), trustedReading(db, due.truckId)?.miles);

function openDues(db: Db, truckId: number, today: string, miles: number | undefined) {
  return db
    .select()
    .from(truckDues)
    .where(and(eq(truckDues.truckId, truckId), isNull(truckDues.doneDay)))
    .all()
    .map((due) => toDue(due, today, miles))
    .toSorted(byUrgency);
}

/** Deleted ones too: past days keep their names. */
function userNames(db: Db) {
  const all = db.select({ id: users.id, name: users.name }).from(users).all();
  return new Map(all.map(({ id, name }) => [id, name]));
}

function toRecords({ db, now, timeZone }: Context, rows: TruckRow[]): TruckRecord[] {
  if (rows.length === 0) return [];
  const today = dayAt(now, timeZone);
  const [usualPairs, todaysPairs, names] = [usualPairsOn(db, today), pairsOn(db, today), userNames(db)];

  return rows.map(({ id, number, description, plate, vin, retiredAt }) => {
    const driverIn = (pairs: typeof todaysPairs) => {
      const driverId = pairs.find(({ truckId }) => truckId === id)?.driverId;
      return driverId ? { id: driverId, name: names.get(driverId) ?? '' } : null;
    };
    const latest = (which?: SQL) =>
      selectReadings(db, and(eq(readings.truckId, id), which))
        .limit(1)
        .get() ?? null;
    const usualDriver = driverIn(usualPairs);
    const last = latest();
    const odometer = last?.isDoubted ? latest(isTrusted) : last;
    return {
      id,
      number,
      description,
      plate,
      vin,
      isRetired: retiredAt !== null,
      usualDriverId: usualDriver?.id ?? null,
      usualDriverName: usualDriver?.name ?? null,
      driverToday: driverIn(todaysPairs),
      odometer,
      doubtedReading: last?.isDoubted ? last : null,
      dues: openDues(db, id, today, odometer?.miles),
    };
  });
}

export const showTrucks = (context: Context) => toRecords(context, listTrucks(context.db));

export function showTruck(context: Context, id: number) {
  const listed = listTrucks(context.db).filter((truck) => truck.id === id);
  return toRecords(context, listed)[0];
}

export function showTruckDay(db: Db, day: string): TruckDay {
  const names = userNames(db);
  const all = db.select({ id: trucks.id, number: trucks.number }).from(trucks).all();
  const numbers = new Map(all.map(({ id, number }) => [id, number]));
  const pairs = pairsOn(db, day).toSorted((first, second) => first.driverId - second.driverId);
  return {
    pairs: pairs.map((pair) => ({
      ...pair,
      driverName: names.get(pair.driverId) ?? '',
      number: numbers.get(pair.truckId) ?? '',
    })),
  };
}
