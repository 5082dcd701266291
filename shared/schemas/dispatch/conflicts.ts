import { z } from 'zod';
import { dryRunReasons, jobStatuses, jobTypes, paymentMethods } from '../../values/job-kinds.ts';
import { amount, blankable, flag, id, instant, line, pageQuery } from '../fields.ts';
import { jobContainersRecord } from '../work/containers.ts';
import { eventRecord } from '../work/jobs/timeline.ts';
import { photoRecord } from '../work/photos.ts';

export const conflictStatuses = ['open', 'accepted', 'dismissed'] as const;

/** What had become of the job when the driver's work arrived. */
export const conflictCauses = [
  'lost',
  'deleted',
  'reassigned',
  'cancelled',
  'completed',
  'weighed',
  'billed',
  'changed',
] as const;
export type ConflictCause = (typeof conflictCauses)[number];

export const conflictsQuery = pageQuery.extend({ status: z.enum([...conflictStatuses, 'settled']).default('open') });
export type ConflictsQuery = z.infer<typeof conflictsQuery>;

export const acceptChoices = z.object({
  /** The job to put the work on, when its own was lost. */
  jobId: blankable(id),
  /** Leaves the job's type, size and address as they are, where the driver was told others. */
  keepDetails: blankable(flag),
});
export type AcceptChoices = z.infer<typeof acceptChoices>;

/** `previewed` is a preview's `digest`. If accepting would now do anything else, the answer is 409. */
export const acceptInput = acceptChoices.extend({ previewed: blankable(line) });
export type AcceptInput = z.infer<typeof acceptInput>;

/** If more work has joined the conflict since it had this `workCount`, the answer is 409. */
export const dismissInput = z.object({ workCount: blankable(id) });
export type DismissInput = z.infer<typeof dismissInput>;

export const acceptEffects = z.object({
  jobId: z.int(),
  changes: eventRecord.shape.changes,
  /** The names, if the dump that the load went to changes. */
  dumpSite: z.object({ before: z.string().nullable(), after: z.string().nullable() }).nullable(),
  photosAdded: z.int(),
  /** The job had been deleted. */
  isRestored: z.boolean(),
  /** The work is a dry run, and the job has been completed. */
  completionStands: z.boolean(),
  followUp: z.object({ effect: z.enum(['booked', 'withdrawn', 'stands']), jobId: z.int().nullable() }).nullable(),
  digest: z.string(),
});
export type AcceptEffects = z.infer<typeof acceptEffects>;

/** The 202 answer to a write that was kept for the office instead of being applied. */
export const keptForOffice = z.object({ conflictId: z.int() });

const text = z.string().nullable();

const reportRecord = z.object({
  /** A report in late work has the status of its conflict. */
  state: z.enum(['on-job', 'set-aside', ...conflictStatuses]),
  authorId: z.int().nullable(),
  authorName: text,
  /** Null for a scale ticket by itself. */
  outcome: z.enum(['completed', 'dry-run']).nullable(),
  startTime: instant.nullable(),
  finishTime: instant.nullable(),
  gpsLocation: text,
  dryRunReason: z.enum(dryRunReasons).nullable(),
  weightLbs: z.int().nullable(),
  scaleTicketNumber: text,
  dumpSiteId: z.int().nullable(),
  dumpSiteName: text,
  dumpNotListed: z.boolean(),
  collectedAmount: amount.nullable(),
  notes: text,
  ...jobContainersRecord.shape,
});
export type ShownReport = z.infer<typeof reportRecord>;

const collectionRecord = z.object({
  id: z.int(),
  driverId: z.int().nullable(),
  driverName: text,
  amount,
  method: z.enum(paymentMethods).nullable(),
  collectedAt: instant,
  /** The one that the job's `collectedAmount` shows. */
  isOnJob: z.boolean(),
  replacesId: z.int().nullable(),
  reversedAt: instant.nullable(),
  reversedByName: text,
});
export type Collection = z.infer<typeof collectionRecord>;

export const jobReports = z.object({ reports: z.array(reportRecord), collections: z.array(collectionRecord) });
export type JobReports = z.infer<typeof jobReports>;

/** A job on which that driver's late work waits. */
export const lateWorkMark = z.object({ jobId: z.int(), jobUuid: z.string(), driverName: z.string() });

export const conflictRecord = z.object({
  id: z.int(),
  status: z.enum(conflictStatuses),
  cause: z.enum(conflictCauses),
  jobId: z.int().nullable(),
  jobUuid: z.string(),
  jobSummary: text,
  /** The job as it is now. */
  job: z
    .object({
      type: z.enum(jobTypes),
      status: z.enum(jobStatuses),
      isDeleted: z.boolean(),
      customerName: text,
      serviceAddress: text,
      dumpsterSize: text,
      driverName: text,
      weightLbs: z.int().nullable(),
    })
    .nullable(),
  /** The report that the job bears now. */
  jobReport: reportRecord.nullable(),
  driver: z.object({ id: z.int(), name: z.string() }),
  /** What the driver was told, where the job now says otherwise and accepting would put it back. */
  told: z.object({ type: z.enum(jobTypes), dumpsterSize: text, serviceAddress: text }).nullable(),
  reports: z.array(reportRecord),
  /** How many things the phone has sent. */
  workCount: z.int(),
  startTime: instant.nullable(),
  completionTime: instant.nullable(),
  dryRunReason: z.enum(dryRunReasons).nullable(),
  weight: z.number().nullable(),
  weightLbs: z.int().nullable(),
  scaleTicketNumber: text,
  collectedAmount: amount.nullable(),
  completionNotes: text,
  photos: z.array(photoRecord),
  createdAt: instant,
  settledAt: instant.nullable(),
  settledByName: text,
});
export type Conflict = z.infer<typeof conflictRecord>;
