import type { TFunction } from 'i18next';
import type { Fleet, Truck } from '#shared/schemas/dispatch/tracking.ts';
import { translate } from '#shared/texts.ts';
import { problemText } from '#server/integrations/call-outside.ts';
import type { DriverAssignment } from '#server/integrations/samsara/samsara.ts';
import type { Services } from '#server/services.ts';
import { requireSamsara, type Reading, type SamsaraCache } from './samsara-cache.ts';

/** Tests the connection, then reads the lists. Whatever cannot be read now is shown as it last was. */
export async function readFleet(services: Services, t: TFunction, refresh: boolean): Promise<Fleet> {
  const samsara = requireSamsara(services);
  const { vehicles, locations, drivers, assignments } = samsara;
  const test = await samsara.test.read(refresh);
  if (!test.failure) await Promise.all([vehicles, locations, drivers, assignments].map((list) => list.read(refresh)));

  function firstProblem(...readings: Reading<unknown>[]) {
    const failure = readings.find((reading) => reading.failure)?.failure;
    return failure ? translate(t, problemText('Samsara', failure)) : null;
  }

  return {
    now: services.clock().toISOString(),
    trucks: lastKnownTrucks(samsara),
    positionsReadAt: locations.last().readAt?.toISOString() ?? null,
    problem: firstProblem(test, vehicles.last(), locations.last()),
    driversProblem: firstProblem(drivers.last(), assignments.last()),
  };
}

function lastKnownTrucks(samsara: SamsaraCache): Truck[] | null {
  const locations = new Map(samsara.locations.last().value?.map((row) => [row.vehicleId, row.location]));
  const drivers = new Map(samsara.drivers.last().value?.map((driver) => [driver.id, driver]));
  const vehicles = samsara.vehicles.last().value;
  if (!vehicles) return null;

  // Later entries replace earlier ones, so each vehicle keeps its open assignment, or else its latest.
  const assignments = (samsara.assignments.last().value ?? []).toSorted(endedThenOldestFirst);
  const assigned = new Map(assignments.map((row) => [row.vehicleId, row.driver]));

  return vehicles
    .map(({ staticAssignedDriver, ...vehicle }) => {
      const driver = assigned.get(vehicle.id) ?? staticAssignedDriver;
      return {
        ...vehicle,
        location: locations.get(vehicle.id) ?? null,
        driver: driver && (drivers.get(driver.id) ?? driver),
      };
    })
    .toSorted((first, second) => first.name.localeCompare(second.name, 'en', { numeric: true }));
}

function endedThenOldestFirst(first: DriverAssignment, second: DriverAssignment) {
  return Number(!first.endTime) - Number(!second.endTime) || first.startTime.localeCompare(second.startTime);
}
