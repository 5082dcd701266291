import { z } from 'zod';
import { dueStates, readingSources } from '../../values/truck-kinds.ts';
import { bareUnitNumber, unitKey } from '../../values/unit-number.ts';
import { blankable, day, flag, id, instant, line, requiredLine, wholeNumber } from '../fields.ts';

const LONGEST_NUMBER = 20;
const MOST_MILES = 9_999_999;

const withoutSeparators = (typed: number | string) =>
  typeof typed === 'string' ? typed.trim().replace(/[, ](?=\d{3}(?!\d))/g, '') : typed;
const milesFrom = (least: number) => z.preprocess(withoutSeparators, wholeNumber(least, MOST_MILES));
const miles = milesFrom(0);

const text = z.string().nullable();
const person = z.object({ id: z.int(), name: z.string() });

export const truckInput = z.object({
  number: requiredLine
    .overwrite(bareUnitNumber)
    .max(LONGEST_NUMBER)
    .refine((number) => number === '' || unitKey(number) !== '', 'trucks.problems.numberNeedsDigits'),
  description: blankable(line),
  plate: blankable(line.toUpperCase()),
  vin: blankable(line.toUpperCase()),
  usualDriverId: blankable(id).describe('From today on. Their other truck is left without one.'),
  isRetired: flag.optional(),
});
export type TruckInput = z.infer<typeof truckInput>;

const isConfirmed = flag.optional().describe('Take the miles although they do not fit the other readings.');

export const readingInput = z.object({ miles, isConfirmed });
export type ReadingInput = z.infer<typeof readingInput>;

export const readingRecord = z.object({
  id: z.int(),
  at: instant,
  miles: z.int(),
  /** As it arrived, before any correction. */
  reportedMiles: z.int(),
  source: z.enum(readingSources),
  userName: text,
  /** It does not fit the readings before it, and counts for nothing until a desk corrects or confirms it. */
  isDoubted: z.boolean(),
});
export type OdometerReading = z.infer<typeof readingRecord>;

export const dueInput = z.object({
  name: requiredLine,
  dueDay: blankable(day),
  dueMiles: blankable(miles).describe('With a day as well, it is due at whichever comes first.'),
  warnDays: blankable(wholeNumber(0, 365)),
  warnMiles: blankable(miles),
  everyMonths: blankable(wholeNumber(1, 120)),
  everyMiles: blankable(milesFrom(1)),
  keepsDate: flag.optional().describe('Count the next from the day it was due, and not from the day it was done.'),
});
export type DueInput = z.infer<typeof dueInput>;

export const doneInput = z.object({
  day: blankable(day).describe('Today, unless given.'),
  miles: blankable(miles).describe('The odometer, unless given. Other miles are kept as a reading.'),
  isConfirmed,
});
export type DoneInput = z.infer<typeof doneInput>;

export const dueRecord = z.object({
  id: z.int(),
  name: z.string(),
  dueDay: text,
  dueMiles: z.int().nullable(),
  warnDays: z.int(),
  warnMiles: z.int(),
  everyMonths: z.int().nullable(),
  everyMiles: z.int().nullable(),
  keepsDate: z.boolean(),
  state: z.enum(dueStates),
  /** Below zero once passed. */
  daysLeft: z.int().nullable(),
  milesLeft: z.int().nullable(),
});
export type Due = z.infer<typeof dueRecord>;

export const doneRecord = z.object({
  id: z.int(),
  name: z.string(),
  day: z.string(),
  miles: z.int().nullable(),
  userName: text,
  /** Not once the one that it set has been done too. */
  canUndo: z.boolean(),
});
export type DoneDue = z.infer<typeof doneRecord>;

export const truckRecord = z.object({
  id: z.int(),
  number: z.string(),
  description: text,
  plate: text,
  vin: text,
  isRetired: z.boolean(),
  usualDriverId: z.int().nullable(),
  usualDriverName: text,
  driverToday: person.nullable(),
  /** The latest reading that is not doubted. */
  odometer: readingRecord.nullable(),
  /** The latest reading of all, if it is doubted. */
  doubtedReading: readingRecord.nullable(),
  /** What is not done yet, the most pressing first. */
  dues: z.array(dueRecord),
});
export type TruckRecord = z.infer<typeof truckRecord>;

export const truckDayParams = z.object({ date: day });

export const truckDayInput = z.object({
  driverId: id,
  truckId: id.nullable().describe('Null for no truck.'),
  swap: flag.optional().describe("Whoever had the truck gets this driver's. Otherwise they are left without."),
});
export type TruckDayInput = z.infer<typeof truckDayInput>;

export const truckDayRecord = z.object({
  pairs: z.array(z.object({ driverId: z.int(), driverName: z.string(), truckId: z.int(), number: z.string() })),
});
export type TruckDay = z.infer<typeof truckDayRecord>;

export const phoneTrucks = z.object({
  /** Those in service. Only the driver's own have `miles`. */
  all: z.array(
    z.object({
      uuid: z.string(),
      number: z.string(),
      miles: z.int().optional(),
      /** The day on which this driver swapped it for another. A report on it does not take it back. */
      handedOverOn: z.string().optional(),
    }),
  ),
  /** The uuid of the driver's truck by day: today, and tomorrow for a phone that starts it offline. */
  mine: z.record(z.string(), z.string()),
});
export type PhoneTrucks = z.infer<typeof phoneTrucks>;
