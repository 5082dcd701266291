import { z } from 'zod';
import { containerStatuses, handStatuses, MAX_NUMBER_LENGTH, moveSurprises } from '../../values/container-kinds.ts';
import { jobTypes } from '../../values/job-kinds.ts';
import { plainWords } from '../../values/plain-words.ts';
import {
  amount,
  amountAsCents,
  blankable,
  choice,
  flag,
  id,
  instant,
  line,
  note,
  pageQuery,
  reportedTime,
  requiredLine,
} from '../fields.ts';

export const MAX_RANGE = 500;

const text = z.string().nullable();
const reference = z.int().nullable();

const containerNumber = requiredLine
  .max(MAX_NUMBER_LENGTH)
  .refine((typed) => typed === '' || plainWords(typed).length > 0, 'containers.problems.needsDigits');

export const containerChanges = z
  .object({ number: containerNumber, size: requiredLine, notes: blankable(note) })
  .partial();
export type ContainerChanges = z.infer<typeof containerChanges>;

/** `status` and `siteId` say where it is to begin with. Any move overrides them, whatever its time. */
export const containerInput = containerChanges.required({ number: true, size: true }).extend({
  status: blankable(choice(handStatuses)),
  siteId: blankable(id),
});
export type ContainerInput = z.infer<typeof containerInput>;

export const rangeInput = z.object({ from: containerNumber, to: containerNumber, size: requiredLine });
export type RangeInput = z.infer<typeof rangeInput>;

export const containerQuery = pageQuery.extend({
  /** A number, or part of one, however it is typed. */
  search: line.optional(),
  status: blankable(choice(containerStatuses)),
  size: blankable(line),
  siteId: blankable(id),
});
export type ContainerQuery = z.infer<typeof containerQuery>;

/** All null away from a site. */
const siteFields = { siteId: reference, address: text, customerId: reference, customer: text };

export const containerRecord = z.object({
  id: z.int(),
  number: z.string(),
  size: z.string(),
  notes: text,
  status: z.enum(containerStatuses),
  ...siteFields,
  /** Null until it first moves. */
  movedAt: instant.nullable(),
  /** The job that made its latest move, if a job did. */
  jobId: reference,
  createdAt: instant,
});
export type Container = z.infer<typeof containerRecord>;

/** `existing` are the numbers that a box already had. Those boxes are left as they are. */
export const rangeReply = z.object({ added: z.array(containerRecord), existing: z.array(z.string()) });

export const moveInput = z.object({
  status: choice(handStatuses),
  siteId: blankable(id),
  /** Left out, it is now. */
  at: blankable(reportedTime),
  /** For a repair: what was wrong, or what was done. */
  note: blankable(note),
  cost: blankable(amountAsCents),
});
export type MoveInput = z.infer<typeof moveInput>;

export const moveParams = z.object({ id, moveId: id });

export const moveRecord = z.object({
  /** Only a move that was made by hand has one, and can be taken back. */
  id: reference,
  kind: z.enum(['job', 'yard-dump', 'hand']),
  at: instant,
  /** With the site, where it put the box. */
  status: z.enum(containerStatuses),
  ...siteFields,
  jobId: reference,
  jobType: z.enum(jobTypes).nullable(),
  /** As the job gave it. */
  number: text,
  note: text,
  cost: amount.nullable(),
  /** The job's driver, or whoever moved it by hand. */
  by: text,
});
export type ContainerMoveRecord = z.infer<typeof moveRecord>;

/** What a completion says of its boxes. A number is kept as typed, whether or not a box has it. */
export const jobContainersInput = z.object({
  containerLeft: blankable(line),
  containerTaken: blankable(line),
  loadedInYard: blankable(flag),
});
export type JobContainers = z.infer<typeof jobContainersInput>;

/** Each is left out where there is none. */
export const jobContainersRecord = z
  .object({ containerLeft: z.string(), containerTaken: z.string(), loadedInYard: z.boolean() })
  .partial();
export type ReportedContainers = z.infer<typeof jobContainersRecord>;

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
