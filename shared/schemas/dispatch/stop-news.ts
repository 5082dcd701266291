import { z } from 'zod';
import { paymentMethods } from '../../values/job-kinds.ts';
import { stopDetails } from '../../values/stop-details.ts';
import { id } from '../fields.ts';
import { jobRecord } from '../work/jobs/job-record.ts';

const text = z.string().nullable();

/** What a driver goes by at a stop. */
const stopFacts = jobRecord
  .pick({
    id: true,
    uuid: true,
    scheduledDate: true,
    anyTime: true,
    timeWindow: true,
    routePosition: true,
    customerId: true,
    customerName: true,
    serviceAddress: true,
    type: true,
    dumpsterSize: true,
    pickupSize: true,
    dropOffAddress: true,
    dropOffSiteId: true,
    driverNotes: true,
    notes: true,
  })
  .extend({
    material: text,
    loadMaterial: text,
    siteNotes: text,
    contactName: text,
    contactPhone: text,
    /** These three are null unless the driver collects. */
    paymentMethod: z.enum(paymentMethods).nullable(),
    bookedCents: z.int().nullable(),
    prepaid: text,
  });
export type StopFacts = z.infer<typeof stopFacts>;

export type StopDetail = (typeof stopDetails)[number];

const stopNews = z.object({
  /** `taken` went to another driver, or to none. */
  kind: z.enum(['new', 'changed', 'cancelled', 'taken']),
  details: z.array(z.enum(stopDetails)),
  /** As it is now or, once it is off the driver's list, as they last heard of it. */
  stop: stopFacts,
  /** The stop before it on its day. */
  follows: text,
  /** The earliest day on which the driver has to, or may still mean to, make the stop. */
  firstDay: z.string(),
});
export type StopNews = z.infer<typeof stopNews>;

/** A phone answers with the `revision`, which no other version of this news has. */
export const newsForPhone = stopNews.extend({ revision: z.string() });
export type NewsForPhone = z.infer<typeof newsForPhone>;

export const newsOnBoard = stopNews.extend({
  driverId: z.int(),
  state: z.enum(['not-on-phone', 'on-phone', 'seen']),
});
export type NewsOnBoard = z.infer<typeof newsOnBoard>;

export const textedInput = z.object({ driverId: id });
