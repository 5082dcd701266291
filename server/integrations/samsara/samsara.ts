import { z } from 'zod';
import type { Assignment, SamsaraDriver, Vehicle, VehicleLocation } from '#shared/schemas/dispatch/tracking.ts';
import { isOnEarth } from '#shared/values/coordinates.ts';
import { DAY_MS } from '#shared/values/durations.ts';
import { orNull, readableRows, someText } from '../fetch-json.ts';
import { readAllPages, readPage, type SamsaraAccount } from './read-pages.ts';

const METERS_PER_MILE = 1609.344;

const text = orNull(someText);
const time = z.iso.datetime({ offset: true }).transform((written) => new Date(written).toISOString());
const named = <Row extends { id: string; name: string | null }>(row: Row) => ({ ...row, name: row.name ?? row.id });

const driver = z.object({ id: someText, name: text }).transform(named);

const vehicle = z
  .object({
    id: someText,
    name: text,
    make: text,
    model: text,
    year: text,
    vin: text,
    tags: readableRows(z.object({ name: someText })).catch([]),
    staticAssignedDriver: orNull(driver),
  })
  .transform(named);

const gps = z.object({
  time: orNull(time),
  latitude: z.number(),
  longitude: z.number(),
  speedMilesPerHour: orNull(z.number()),
  reverseGeo: orNull(z.object({ formattedLocation: someText })),
});

const meters = orNull(z.object({ time, value: z.number().positive().max(Number.MAX_SAFE_INTEGER) }));

const assignment = z.object({
  driver,
  vehicle: z.object({ id: someText }),
  isPassenger: z.boolean().catch(false),
  startTime: time,
  endTime: orNull(time),
});

export type FleetVehicle = Vehicle & { staticAssignedDriver: SamsaraDriver | null };
export type DriverAssignment = Assignment & { driver: SamsaraDriver };

/** A repeated cursor brings its rows twice. */
const onceEach = <Row extends { id: string }>(rows: Row[]) => [...new Map(rows.map((row) => [row.id, row])).values()];

/** Not `/me`, which needs a scope of its own and so can refuse a good token. */
export async function testConnection(account: SamsaraAccount) {
  await readPage(account, '/fleet/vehicles', { limit: '1' }, vehicle);
  return true;
}

export const readVehicles = async (account: SamsaraAccount): Promise<FleetVehicle[]> =>
  onceEach(await readAllPages(account, '/fleet/vehicles', {}, vehicle));

export const readDrivers = async (account: SamsaraAccount): Promise<SamsaraDriver[]> =>
  onceEach(await readAllPages(account, '/fleet/drivers', {}, driver));

/** Only the vehicles that have a position. */
export async function readLocations(account: SamsaraAccount): Promise<VehicleLocation[]> {
  const located = z.object({ id: someText, gps: gps.refine(isOnEarth) });
  const rows = await readAllPages(account, '/fleet/vehicles/stats', { types: 'gps' }, located);
  return onceEach(rows).map(({ id, gps: { speedMilesPerHour, ...location } }) => ({
    vehicleId: id,
    location: { ...location, speed: speedMilesPerHour },
  }));
}

/** The engine's own count. Where Samsara cannot read that, it adds GPS distance to miles typed into its dashboard. */
export async function readOdometers(account: SamsaraAccount) {
  const counted = z.object({ id: someText, obdOdometerMeters: meters, gpsOdometerMeters: meters });
  const query = { types: 'obdOdometerMeters,gpsOdometerMeters' };
  const rows = await readAllPages(account, '/fleet/vehicles/stats', query, counted);
  return onceEach(rows).flatMap(({ id, obdOdometerMeters, gpsOdometerMeters }) => {
    const count = obdOdometerMeters ?? gpsOdometerMeters;
    return count ? [{ vehicleId: id, at: count.time, miles: Math.round(count.value / METERS_PER_MILE) }] : [];
  });
}

/** Those of the last day: at this instant alone, a parked truck has none. */
export async function readAssignments(account: SamsaraAccount, now: Date): Promise<DriverAssignment[]> {
  const query = {
    filterBy: 'vehicles',
    startTime: new Date(now.getTime() - DAY_MS).toISOString(),
    endTime: now.toISOString(),
  };
  const rows = await readAllPages(account, '/fleet/driver-vehicle-assignments', query, assignment);
  return rows
    .filter((row) => !row.isPassenger)
    .map((row) => ({
      vehicleId: row.vehicle.id,
      driverId: row.driver.id,
      driver: row.driver,
      startTime: row.startTime,
      // An open assignment may carry an end far in the future.
      endTime: row.endTime && Date.parse(row.endTime) <= now.getTime() ? row.endTime : undefined,
    }));
}
