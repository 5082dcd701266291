import { odometerReadings, truckDays, truckDues, trucks, usualDrivers } from '#server/db/schema/trucks.ts';
import type { Feature } from '#server/feature.ts';
import { dueRoutes } from './due-routes.ts';
import { readingRoutes } from './reading-routes.ts';
import { truckRoutes } from './routes.ts';

export { noteTruckDriven } from './change-day.ts';
export { addDue } from './dues.ts';
export { findTruck, findTruckByNumber, isInService, listTrucks } from './find-trucks.ts';
export { trucksForPhone } from './for-phone.ts';
export { addDeskReading, noteOdometer, noteSamsaraOdometer } from './odometer.ts';
export { createTruck, linkVehicle } from './save-truck.ts';
export { releaseTrucksOf } from './usual-drivers.ts';
export { pairsOn, truckOfDriver } from './who-drives.ts';

export const trucksFeature = {
  routes: [...truckRoutes, ...readingRoutes, ...dueRoutes],
  tables: [trucks, usualDrivers, truckDays, odometerReadings, truckDues].map((table) => ({ table, isArchived: true })),
} satisfies Feature;
