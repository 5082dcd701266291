import { z } from 'zod';
import { limits } from '../../limits.ts';
import { blankable, day, id, wholeNumber } from '../fields.ts';
import { holdRecord } from '../work/jobs/hold.ts';
import { jobRecord } from '../work/jobs/job-record.ts';
import { yardDumpRecord } from './yard-dumps.ts';

export const boardQuery = z.object({ date: blankable(day) });
export const routeSheetQuery = boardQuery.extend({ driverId: blankable(id) });

/** The planner leaves it with its driver, at its number. Left out when it is not. */
const isPinned = z.literal(true).optional();

/** What a card on the board shows of its job. */
export const stopRecord = jobRecord
  .pick({
    id: true,
    type: true,
    status: true,
    outcome: true,
    customerName: true,
    customerOnHold: true,
    serviceAddress: true,
    dumpsterSize: true,
    material: true,
    loadMaterial: true,
    scheduledDate: true,
    readyDate: true,
    anyTime: true,
    timeWindow: true,
    assignedDriverId: true,
    routePosition: true,
  })
  .extend({
    /** With `customerOnHold`. */
    hold: holdRecord.optional(),
    isPinned,
  });
export type Stop = z.infer<typeof stopRecord>;

export const boardRecord = z.object({
  date: z.string(),
  drivers: z.array(
    z.object({
      id: z.int(),
      name: z.string(),
      isOff: z.literal(true).optional(),
      /** A desk user who also drives. */
      isAtDesk: z.literal(true).optional(),
    }),
  ),
  /** The day's jobs, and those left unfinished on earlier days. */
  stops: z.array(stopRecord),
  /** The loads that wait in the yard, and those dumped on the day. Left out when there are none. */
  yardDumps: z.array(yardDumpRecord.extend({ isPinned })).optional(),
  /** False when there are more stops than one reply may hold. The oldest are then left out. */
  isWhole: z.boolean(),
  /** Monday to Sunday. */
  week: z.array(z.object({ date: z.string(), jobs: z.int(), unassigned: z.int() })),
});
export type Board = z.infer<typeof boardRecord>;

const placement = z.object({
  driverId: id.nullable(),
  position: wholeNumber(0, 1_000_000).nullable(),
  day,
  /** Sent with a later day that the customer asked for, so that the days until then are charged. */
  readyDate: day.optional(),
  /** Sent at both ends of a move that also changes where the job's load is dumped. */
  dumpSiteId: id.nullable().optional(),
});

const move = z.object({
  jobId: id,
  /** It moves the yard dump of that job's load, and not the job. */
  isYardDump: z.boolean().optional(),
  /** It is refused if it would take the job from a driver who has started it. */
  unlessStarted: z.boolean().optional(),
  from: placement,
  to: placement,
});

export const movesInput = z.object({ moves: z.array(move).min(1).max(limits.listRows) });

export const dayOffInput = z.object({ date: day, driverId: id, isOff: z.boolean() });
export type DayOffInput = z.infer<typeof dayOffInput>;

const pin = move.pick({ jobId: true, isYardDump: true }).extend({
  /** Who has the stop. If it has gone to someone else meanwhile, the whole call is refused. */
  driverId: id,
});
export type Pin = z.infer<typeof pin>;

export const pinsInput = z.object({ stops: z.array(pin).min(1).max(limits.listRows), isPinned: z.boolean() });
