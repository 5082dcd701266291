import { z } from 'zod';
import { moveSurprises } from '../../values/container-kinds.ts';
import { jobTypes } from '../../values/job-kinds.ts';
import { blankable, id, instant, line, pageQuery, requiredLine } from '../fields.ts';

const surpriseKinds = [
  'unknown-number',
  ...moveSurprises,
  'other-size',
  // The last four are where the numbers and the inventory's stays disagree.
  'other-box',
  'hauled',
  'not-counted',
  'still-counted',
] as const;

const cures = [
  'add-box',
  'put-on-job',
  'confirm-move',
  'resize-job',
  'resize-box',
  'take-its-stay',
  'move-to-yard',
  'count-on-site',
  'mark-returned',
] as const;

const text = z.string().nullable();

export const surpriseRecord = z.object({
  /** Names it for as long as it lasts. */
  key: z.string(),
  kind: z.enum(surpriseKinds),
  at: instant,
  number: z.string(),
  /** With `size`, null for an unknown number. */
  containerId: z.int().nullable(),
  size: text,
  /** The job that gave the number, and in which field. */
  job: z.object({ id: z.int(), type: z.enum(jobTypes), field: z.enum(['containerLeft', 'containerTaken']) }).nullable(),
  bookedSize: text,
  customer: text,
  address: text,
  /** For `elsewhere`: where the box was listed. */
  listedAddress: text,
  /** Null where only a billed job could be changed. */
  cure: z.enum(cures).nullable(),
  /** For `put-on-job`: the haul that gave no number. */
  cureJobId: z.int().nullable(),
});
export type Surprise = z.infer<typeof surpriseRecord>;

export const surpriseQuery = pageQuery.extend({ jobId: blankable(id), containerId: blankable(id) });
export type SurpriseQuery = z.infer<typeof surpriseQuery>;

export const dismissalInput = z.object({ key: requiredLine });

export const cureInput = dismissalInput.extend({
  /** The cure that was offered. If it has become another, nothing is done. */
  cure: z.enum(cures).optional(),
  /** For `add-box`, where the job tells no size. */
  size: blankable(line),
});
export type CureInput = z.infer<typeof cureInput>;
