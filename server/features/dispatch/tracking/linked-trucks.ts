import type { LinkedTruck } from '#shared/schemas/dispatch/tracking.ts';
import { dayAt } from '#shared/values/dates.ts';
import { HOUR_MS } from '#shared/values/durations.ts';
import type { Context } from '#server/context.ts';
import { inTransaction, type Db } from '#server/db/connection.ts';
import { isInService, listTrucks, noteSamsaraOdometer, pairsOn } from '#server/features/records/trucks/index.ts';
import { repeat, systemContext, type Services } from '#server/services.ts';
import { findSamsara } from './samsara-cache.ts';

export function trucksWithLinks({ db, now, timeZone }: Context): LinkedTruck[] {
  const pairs = pairsOn(db, dayAt(now, timeZone));
  return listTrucks(db)
    .filter(isInService)
    .map(({ id, number, vin, samsaraVehicleId }) => {
      const driverId = pairs.find(({ truckId }) => truckId === id)?.driverId ?? null;
      return { id, number, vin, samsaraVehicleId, driverId };
    });
}

const linkedTrucks = (db: Db) =>
  listTrucks(db).filter((truck) => isInService(truck) && truck.samsaraVehicleId !== null);

async function copyOdometers(services: Services) {
  const { db, live, stopping } = services;
  const samsara = findSamsara(services);
  if (!samsara || linkedTrucks(db).length === 0) return;
  const { value: odometers = [] } = await samsara.odometers.read(false);
  if (stopping.aborted || findSamsara(services) !== samsara) return;

  const context = systemContext(services);
  const news = inTransaction(db, () =>
    linkedTrucks(db).filter(({ id, samsaraVehicleId }) => {
      const odometer = odometers.find(({ vehicleId }) => vehicleId === samsaraVehicleId);
      return odometer && noteSamsaraOdometer(context, id, odometer);
    }),
  );
  if (news.length > 0) live.publish(['trucks']);
}

/** Each hour, and when a link or the settings change. */
export function followOdometers(services: Services) {
  const { live, log, stopping } = services;
  repeat(services, HOUR_MS, () => copyOdometers(services));
  const unsubscribe = live.subscribe(({ topics }) => {
    if (!topics.includes('tracking')) return;
    copyOdometers(services).catch((error: unknown) => log.error({ err: error }, 'The odometers could not be copied'));
  });
  stopping.addEventListener('abort', unsubscribe);
}
