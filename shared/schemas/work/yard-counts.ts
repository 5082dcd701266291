import { z } from 'zod';
import { limits } from '../../limits.ts';
import { cures, findingKinds } from '../../values/yard-count-kinds.ts';
import { blankable, choice, instant, line, reportedTime, requiredLine } from '../fields.ts';
import { workStamp } from '../work-stamp.ts';
import { containerRecord } from './containers.ts';

const uuid = z.uuid().toLowerCase();

export const yardCountInput = workStamp.extend({
  uuid: blankable(uuid).describe("The sender's own name for this count. Sent again, it adds nothing."),
  /** The walk ended at `occurredAt`. */
  startedAt: blankable(reportedTime),
  numbers: z
    .string()
    .trim()
    .min(1)
    .max(10 * limits.noteLength)
    .describe('The numbers seen in the yard, one on each line.'),
});
export type YardCountInput = z.infer<typeof yardCountInput>;

export const yardCountParams = z.object({ uuid });

export const yardCountRecord = z.object({
  uuid: z.string(),
  countedBy: z.string(),
  startedAt: instant,
  finishedAt: instant,
  seenCount: z.int(),
});

const finding = z.object({
  kind: z.enum(findingKinds),
  number: z.string(),
  /** For an unknown number, the size of the boxes that are numbered like it. */
  size: z.string().nullable(),
  /** Somebody has moved the box by hand since, or a later count saw it. */
  isSettled: z.boolean(),
  /** As it is now. Left out for an unknown number, and for a driver. */
  box: containerRecord.optional(),
});
export type Finding = z.infer<typeof finding>;

export const yardCountResult = yardCountRecord.extend({ numbers: z.array(z.string()), findings: z.array(finding) });
export type YardCountResult = z.infer<typeof yardCountResult>;

export const cureInput = z.object({
  number: requiredLine,
  cure: choice(cures).describe('`strike` takes a mistaken number off the count.'),
  /** For `add`. */
  size: blankable(line),
});
export type CureInput = z.infer<typeof cureInput>;
