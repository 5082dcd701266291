import { dayAt } from '#shared/values/dates.ts';
import { clock } from '../state/clock.ts';
import { phone } from '../state/phone.ts';
import { conditionOf, truckOfDay } from './condition.ts';

/** The trucks in service, each with its condition, and the one that the driver has today. */
export function useTrucks() {
  const { day, subjectWork } = phone.useState();
  const { now } = clock.useState();
  if (!day?.trucks) return { trucks: [], mine: undefined };

  const trucks = day.trucks.all.map((truck) => ({ ...truck, ...conditionOf(day, subjectWork, truck.uuid) }));
  const myUuid = truckOfDay(day, subjectWork, dayAt(now, day.timeZone));
  return { trucks, mine: trucks.find(({ uuid }) => uuid === myUuid) };
}

export type Truck = ReturnType<typeof useTrucks>['trucks'][number];
