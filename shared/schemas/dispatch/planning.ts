import { z } from 'zod';
import { limits } from '../../limits.ts';
import { day, id, point, wholeNumber } from '../fields.ts';
import { movesInput } from './board.ts';

/** Minutes since midnight of the board's day, on the company's clock. A long route may pass 1,440. */
const minute = z.int();

const stopKey = z.object({ jobId: z.int(), isYardDump: z.literal(true).optional() });

/** An empty box. Its size is null where any will do, or where nobody knows it. */
const empty = z.object({ size: z.string().nullable() });

const visit = stopKey.extend({
  isStarted: z.boolean(),
  /** A call at the yard before the stop. With `isStart`, the truck is there anyway. */
  yard: z
    .object({ arrives: minute, leaves: empty.nullable(), takes: empty.nullable(), isStart: z.boolean() })
    .nullable(),
  miles: z.number(),
  /** The expected time at the site, after any wait for its window. */
  arrives: minute,
  waitMinutes: z.int(),
  dump: z.object({ id: z.int().nullable(), name: z.string(), arrives: minute }).nullable(),
  ends: minute,
  warnings: z.array(z.enum(['window', 'dump-closed'])),
});

/** What is left of a driver's day, by straight-line estimates. */
export const routeRecord = z.object({
  driverId: z.int(),
  /** The open stops that are counted, in order. A yard dump has the id of the job that hauled its load. */
  jobIds: z.array(z.int()),
  visits: z.array(visit),
  /** The driver's other open stops, which lack a place on the map. */
  uncounted: z.array(stopKey),
  miles: z.number(),
  starts: minute,
  /** Back in the yard. */
  ends: minute,
  shiftEnds: minute,
  /** What the truck has on at `starts`. */
  carries: empty.nullable(),
  /** Every place that it drives to, from where it is to the yard. */
  path: z.array(point),
});
export type RouteRecord = z.infer<typeof routeRecord>;

/** What must be put on the map before a stop can be counted. */
const missingPlace = z.object({
  what: z.enum(['site', 'destination', 'dump']),
  address: z.string().nullable(),
  /** The record to place, where there is one. */
  siteId: z.int().nullable(),
  dumpSiteId: z.int().nullable(),
});
export type MissingPlace = z.infer<typeof missingPlace>;

export const dayRoutesRecord = z.object({
  date: z.string(),
  /** While it is null there are no routes, only points. */
  yard: point.nullable(),
  dumps: z.array(z.object({ id: z.int(), name: z.string(), point })),
  /** The board's open stops. */
  stops: z.array(stopKey.extend({ point: point.nullable(), missing: missingPlace.nullable() })),
  routes: z.array(routeRecord),
});
export type DayRoutes = z.infer<typeof dayRoutesRecord>;

export const planInput = z.object({
  date: day,
  driverIds: z.array(id).min(1).max(limits.listRows),
  shiftMinutes: wholeNumber(1, 1440).optional(),
  shareEvenly: z.boolean().optional(),
  /** Treats a booked time, on a job with no window, as a window of an hour from that time. */
  keepBookedTimes: z.boolean().optional(),
  seed: wholeNumber(0, 2 ** 31).optional(),
  /** How long to search, as a multiple of the usual. */
  effort: z.number().min(0.01).max(10).optional(),
  /** Any new UUID, by which to ask for the progress. To cancel, hang up. */
  runId: z.uuid().optional(),
});
export type PlanInput = z.infer<typeof planInput>;

export const unplannedReasons = [
  'no-location',
  'no-destination',
  'no-dump',
  'other-driver',
  'started',
  'box-order',
  'window',
  'dump-closed',
  'shift',
  'full',
] as const;

const totals = z.object({ routes: z.array(routeRecord), miles: z.number(), minutes: z.int() });

export const planRecord = totals.extend({
  date: z.string(),
  /** `driverId` is whom it will have once the plan is applied. */
  unplanned: z.array(stopKey.extend({ reason: z.enum(unplannedReasons), driverId: z.int().nullable() })),
  /** The routes as they are on the board: those of the chosen drivers, and of any who are off and have stops. */
  current: totals,
  /** To apply the plan, send these two back. With no moves, the board already has this plan. */
  basis: z.string(),
  moves: z.array(movesInput.shape.moves.element),
});
export type PlanRecord = z.infer<typeof planRecord>;

export const applyPlanInput = movesInput.extend({ date: day, basis: z.string().max(2000) });
export type ApplyPlanInput = z.infer<typeof applyPlanInput>;

export const planProgress = z.object({ fraction: z.number() });

export const placesQuery = z.object({ date: day, jobId: id, isYardDump: z.stringbool().optional() });
export type PlacesQuery = z.infer<typeof placesQuery>;

export const cheapestPlacesRecord = z.object({
  /** Up to three. `index` counts the driver's other open stops, as a drop on the board does. */
  places: z.array(
    z.object({ driverId: z.int(), index: z.int(), addedMiles: z.number(), arrives: minute, ends: minute }),
  ),
  /** Why there is none. */
  reason: z.enum(unplannedReasons).nullable(),
});
export type CheapestPlaces = z.infer<typeof cheapestPlacesRecord>;
