import { z } from 'zod';
import { dryRunReasons, jobStatuses, jobTypes } from '../../values/job-kinds.ts';
import { amount, blankable, id, instant, pageQuery } from '../fields.ts';
import { photoRecord } from '../work/photos.ts';

export const conflictStatuses = ['open', 'accepted', 'dismissed'] as const;

/** What had become of the job when the driver's work arrived. */
export const conflictCauses = ['lost', 'deleted', 'reassigned', 'cancelled', 'completed', 'weighed', 'billed'] as const;
export type ConflictCause = (typeof conflictCauses)[number];

export const conflictsQuery = pageQuery.extend({ status: z.enum([...conflictStatuses, 'settled']).default('open') });
export type ConflictsQuery = z.infer<typeof conflictsQuery>;

/** `jobId` names the job to put the work on, when its own was lost. */
export const acceptInput = z.object({ jobId: blankable(id) });

/** The 202 answer to a write that was kept for the office instead of being applied. */
export const keptForOffice = z.object({ conflictId: z.int() });

const text = z.string().nullable();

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
      driverName: text,
      weightLbs: z.int().nullable(),
    })
    .nullable(),
  driver: z.object({ id: z.int(), name: z.string() }),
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
