import type { PhoneTrucks } from '#shared/schemas/records/trucks.ts';
import { addDays, dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { isInService, listTrucks } from './find-trucks.ts';
import { trustedReading } from './odometer.ts';
import { handedOverTruckId, truckOfDriver } from './who-drives.ts';

/** Part of a phone's day. Nothing for a company without trucks. */
export function trucksForPhone({ db, actor, now, timeZone }: Context): { trucks?: PhoneTrucks } {
  const inService = listTrucks(db).filter(isInService);
  if (inService.length === 0) return {};

  const today = dayAt(now, timeZone);
  const mine: PhoneTrucks['mine'] = {};
  for (const day of [today, addDays(today, 1)]) {
    const truck = truckOfDriver(db, actor.id, day);
    if (truck) mine[day] = truck.uuid;
  }
  const handedOverId = handedOverTruckId(db, actor.id, today);
  const all = inService.map(({ id, uuid, number }) => {
    const reading = Object.values(mine).includes(uuid) && trustedReading(db, id);
    return {
      uuid,
      number,
      ...(reading && { miles: reading.miles }),
      ...(id === handedOverId && { handedOverOn: today }),
    };
  });
  return { trucks: { all, mine } };
}
