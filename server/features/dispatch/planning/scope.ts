// The part of a day that a plan for some of its drivers rests on.
import { createHash } from 'node:crypto';
import { AppError } from '#shared/errors.ts';
import type { Context } from '#server/context.ts';
import { driversOffOn } from '#server/features/dispatch/board/index.ts';
import { listDrivers } from '#server/features/platform/users/index.ts';
import { readDay, type Day } from './read-day.ts';
import type { Stop } from './read-stops.ts';

export type Scope = {
  day: Day;
  driverIds: number[];
  drivers: { id: number; name: string; isOff: boolean }[];
  /** Those of the chosen drivers, of the drivers who are off, and the unassigned. */
  stops: Stop[];
};

export function readScope(context: Context, date: string, driverIds: number[]): Scope {
  const day = readDay(context, date);
  if (!day) throw new AppError('not_configured', { reason: 'planning.errors.noYard' });
  const offIds = driversOffOn(context.db, date);
  const drivers = listDrivers(context.db).map(({ id, name }) => ({ id, name, isOff: offIds.includes(id) }));
  const inScope = new Set([null, ...driverIds, ...offIds]);
  return { day, driverIds, drivers, stops: day.stops.filter((stop) => inScope.has(stop.assignedDriverId)) };
}

/** JSON would write a dump that is closed and one that never closes alike. */
const withClosings = (_key: string, value: unknown) => (value === -Infinity ? 'closed' : value);

/** A digest of everything but the clock, and after it the drivers, so that the same can be read again. */
export function basisOf({ day, driverIds, drivers, stops }: Scope) {
  const trucks = driverIds.map((id) => {
    const { point, load } = day.trucks.get(id) ?? {};
    return [drivers.find((driver) => driver.id === id)?.isOff, point, load];
  });
  const facts = JSON.stringify([day.date, day.ground, day.shift, trucks, stops], withClosings);
  return [createHash('sha256').update(facts).digest('base64url'), ...driverIds].join('.');
}

export const driverIdsIn = (basis: string) => basis.split('.').slice(1).map(Number);
