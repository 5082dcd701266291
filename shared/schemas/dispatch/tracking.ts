import { z } from 'zod';
import { jobStatuses, jobTypes } from '../../values/job-kinds.ts';
import { flag, instant, point, requiredLine } from '../fields.ts';

const text = z.string().nullable();

/** `refresh` asks the service again instead of answering from the cache. */
export const refreshQuery = z.object({ refresh: flag.default(false) });

export const vehicleRecord = z.object({
  id: z.string(),
  name: z.string(),
  make: text,
  model: text,
  year: text,
  vin: text,
  tags: z.array(z.object({ name: z.string() })),
});
export type Vehicle = z.infer<typeof vehicleRecord>;

const location = point.extend({
  time: instant.nullable(),
  /** In miles per hour. */
  speed: z.number().nullable(),
  reverseGeo: z.object({ formattedLocation: z.string() }).nullable(),
});

export const vehicleLocationRecord = z.object({ vehicleId: z.string(), location });
export type VehicleLocation = z.infer<typeof vehicleLocationRecord>;

export const samsaraDriverRecord = z.object({ id: z.string(), name: z.string() });
export type SamsaraDriver = z.infer<typeof samsaraDriverRecord>;

/** An open assignment has no `endTime`. */
export const assignmentRecord = z.object({
  vehicleId: z.string(),
  driverId: z.string(),
  startTime: instant,
  endTime: instant.optional(),
});
export type Assignment = z.infer<typeof assignmentRecord>;

const truck = vehicleRecord.extend({ location: location.nullable(), driver: samsaraDriverRecord.nullable() });
export type Truck = z.infer<typeof truck>;

export const fleetRecord = z.object({
  /** The server's clock, which the age of a position is measured against. */
  now: instant,
  /** Null until Samsara has answered once. */
  trucks: z.array(truck).nullable(),
  positionsReadAt: instant.nullable(),
  /** Why the trucks or their positions are missing or old. */
  problem: text,
  /** Why the trucks' drivers may be missing or old. */
  driversProblem: text,
});
export type Fleet = z.infer<typeof fleetRecord>;

const stop = z.object({
  id: z.number(),
  type: z.enum(jobTypes),
  status: z.enum(jobStatuses),
  customerName: text,
  address: text,
  point: point.nullable(),
});
export type TrackedStop = z.infer<typeof stop>;

const trackedDriver = z.object({
  id: z.number(),
  name: z.string(),
  samsaraDriverId: text,
  currentJob: stop.nullable(),
  lastSeen: z
    .object({ kind: z.enum(['started', 'completed']), at: instant, job: stop, point: point.nullable() })
    .nullable(),
});
export type TrackedDriver = z.infer<typeof trackedDriver>;

/** What Driver Tracking knows without asking Samsara. */
export const trackingRecord = z.object({ drivers: z.array(trackedDriver), stops: z.array(stop) });
export type Tracking = z.infer<typeof trackingRecord>;

export const driverLinkInput = z.object({ samsaraDriverId: requiredLine.nullable() });

export const linkedTruckRecord = z.object({
  id: z.int(),
  number: z.string(),
  vin: text,
  samsaraVehicleId: text,
  /** Today's. */
  driverId: z.int().nullable(),
});
export type LinkedTruck = z.infer<typeof linkedTruckRecord>;

export const truckLinkInput = z.object({ samsaraVehicleId: requiredLine.nullable() });
