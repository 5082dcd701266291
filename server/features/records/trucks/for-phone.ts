import type { PhoneTrucks } from '#shared/schemas/records/trucks.ts';
import { addDays, dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { isInService, listTrucks } from './find-trucks.ts';
import { trustedReading } from './odometer.ts';
import { pairsOn } from './who-drives.ts';

/** Part of a phone's day. Nothing for a company without trucks. */
export function trucksForPhone({ db, actor, now, timeZone }: Context): { trucks?: PhoneTrucks } {
  const inService = listTrucks(db).filter(isInService);
  if (inService.length === 0) return {};

  const today = dayAt(now, timeZone);
  const mine = Object.fromEntries(
    [today, addDays(today, 1)].flatMap((day) =>
      pairsOn(db, day).flatMap(({ driverId, truckId }) => (driverId === actor.id ? [[day, truckId] as const] : [])),
    ),
  );
  const all = inService.map(({ id, number }) => {
    const reading = Object.values(mine).includes(id) && trustedReading(db, id);
    return { id, number, ...(reading && { miles: reading.miles }) };
  });
  return { trucks: { all, mine } };
}
