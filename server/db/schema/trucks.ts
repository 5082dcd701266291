import { sql } from 'drizzle-orm';
import {
  check,
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
  type AnySQLiteColumn,
} from 'drizzle-orm/sqlite-core';
import { readingSources } from '#shared/values/truck-kinds.ts';
import { boolean, notNegative, oneOf, rowId } from './columns.ts';
import { users } from './users.ts';

export const trucks = sqliteTable(
  'trucks',
  {
    id: rowId(),
    /** How a phone names it: after a restore, an id may come to mean another truck. */
    uuid: text().notNull().unique(),
    number: text().notNull(),
    numberKey: text().notNull(),
    description: text(),
    plate: text(),
    vin: text(),
    samsaraVehicleId: text(),
    retiredAt: text(),
    deletedAt: text(),
  },
  (table) => [
    uniqueIndex('trucks_number')
      .on(table.numberKey)
      .where(sql`deleted_at is null`),
    uniqueIndex('trucks_samsara_vehicle').on(table.samsaraVehicleId),
  ],
);
export type TruckRow = typeof trucks.$inferSelect;

const truckId = () => integer().references(() => trucks.id);
const userId = () => integer().references(() => users.id);

/** A change ends one row and starts another, so that past days keep their drivers. */
export const usualDrivers = sqliteTable(
  'truck_usual_drivers',
  {
    id: rowId(),
    truckId: truckId().notNull(),
    driverId: userId().notNull(),
    fromDay: text().notNull(),
    /** The first day on which it no longer holds. */
    untilDay: text(),
  },
  (table) => [
    uniqueIndex('truck_usual_drivers_truck')
      .on(table.truckId)
      .where(sql`until_day is null`),
    uniqueIndex('truck_usual_drivers_driver')
      .on(table.driverId)
      .where(sql`until_day is null`),
  ],
);

/** What a driver has on one day, in place of their usual truck. */
export const truckDays = sqliteTable(
  'truck_days',
  {
    day: text().notNull(),
    driverId: userId().notNull(),
    /** Null for no truck. */
    truckId: truckId(),
    /** A report that was made before this changes nothing. */
    setAt: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.day, table.driverId] }),
    uniqueIndex('truck_days_truck').on(table.day, table.truckId),
  ],
);

export const odometerReadings = sqliteTable(
  'odometer_readings',
  {
    id: rowId(),
    truckId: truckId().notNull(),
    at: text().notNull(),
    miles: integer().notNull(),
    /** As it arrived, whatever a desk has made of it since. */
    reportedMiles: integer().notNull(),
    source: text({ enum: readingSources }).notNull(),
    userId: userId(),
    /** The driver's report that it came with. */
    reportUuid: text().unique(),
    /** A desk vouches for it. */
    isConfirmed: boolean(),
    /** What `judgeReadings` says of it, kept so that finding the odometer reads no history. */
    isDoubted: boolean(),
  },
  (table) => [
    index('odometer_readings_truck').on(table.truckId, table.at),
    check('odometer_readings_source', oneOf(table.source, readingSources)),
    check('odometer_readings_miles', notNegative(table.miles, table.reportedMiles)),
  ],
);
export type ReadingRow = typeof odometerReadings.$inferSelect;

/** One row each time that something falls due. Doing one that repeats adds the next. */
export const truckDues = sqliteTable(
  'truck_dues',
  {
    id: rowId(),
    truckId: truckId().notNull(),
    name: text().notNull(),
    dueDay: text(),
    dueMiles: integer(),
    warnDays: integer().notNull(),
    warnMiles: integer().notNull(),
    everyMonths: integer(),
    everyMiles: integer(),
    /** The next is counted from the day it was due, as for a renewal, and not from the day it was done. */
    keepsDate: boolean(),
    previousId: integer().references((): AnySQLiteColumn => truckDues.id),
    doneDay: text(),
    doneMiles: integer(),
    doneById: userId(),
    /** The reading that was typed with Done, which its undo takes back. */
    doneReadingId: integer().references(() => odometerReadings.id, { onDelete: 'set null' }),
  },
  (table) => [
    index('truck_dues_truck').on(table.truckId, table.doneDay),
    uniqueIndex('truck_dues_previous').on(table.previousId),
    check('truck_dues_when', sql`${table.dueDay} is not null or ${table.dueMiles} is not null`),
    check(
      'truck_dues_amounts',
      notNegative(
        table.dueMiles,
        table.warnDays,
        table.warnMiles,
        table.everyMonths,
        table.everyMiles,
        table.doneMiles,
      ),
    ),
  ],
);
export type DueRow = typeof truckDues.$inferSelect;
