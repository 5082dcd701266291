import { z } from 'zod';
import { amount, blankable, day, instant, line, pageQuery, point, wholeNumber } from '../fields.ts';
import { containerRecord, moveRecord } from '../work/containers.ts';

const MAX_IDLE_DAYS = 3650;

export const idleQuery = pageQuery.extend({ days: wholeNumber(1, MAX_IDLE_DAYS).default(30), size: blankable(line) });
export type IdleQuery = z.infer<typeof idleQuery>;

export const containerMap = z.object({
  /** Null while the street map is off. */
  tileUrl: z.string().nullable(),
  /** Every box on site. `point` is null where nobody has placed its site. */
  containers: z.array(containerRecord.extend({ point: point.nullable() })),
});
export type ContainerMap = z.infer<typeof containerMap>;

/** `through` leaves out what came after that day. */
export const historyQuery = pageQuery.extend({ through: blankable(day) });

/** `until` is the time of the next move. */
export const historyRecord = moveRecord.extend({ until: instant.nullable() });
export type HistoryRecord = z.infer<typeof historyRecord>;

const repairRecord = z.object({
  /** Null for a box that was in repair when it was listed. */
  from: instant.nullable(),
  until: instant.nullable(),
  /** What was wrong, then what was done. */
  notes: z.array(z.string()),
  cost: amount.nullable(),
});
export type Repair = z.infer<typeof repairRecord>;

export const containerSummary = z.object({
  /** When it came to where it is. Being emptied and brought back does not count. Null if it never moved there. */
  since: instant.nullable(),
  /** The latest first. */
  repairs: z.array(repairRecord),
  repairCost: amount,
});
export type ContainerSummary = z.infer<typeof containerSummary>;

/** Billed, less tax. `rent` includes extra days that were billed apart from a job. */
export const containerEarnings = z.object({
  total: amount,
  jobs: amount,
  rent: amount,
  billedJobCount: z.int(),
  unbilledJobCount: z.int(),
});
export type ContainerEarnings = z.infer<typeof containerEarnings>;
