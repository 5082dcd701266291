// What a driver reports from the road. The office sends the same calls.
import { z } from 'zod';
import {
  dryRunReasons,
  jobStatuses,
  jobTypes,
  paymentMethods,
  type JobType,
  type PaymentMethod,
} from '../../values/job-kinds.ts';
import { amountAsCents, blankable, choice, flag, id, line, note, reportedTime, requiredLine } from '../fields.ts';
import { jobContainersInput, type JobContainers, type ReportedContainers } from '../work/containers.ts';
import { weightFields } from '../work/jobs/jobs.ts';

export const whenAndWhere = z.object({
  occurredAt: blankable(reportedTime),
  gpsLocation: blankable(line),
  /** The driver who did it. Under anyone else's session the answer is 401, and the phone keeps the work. */
  recordedBy: blankable(id),
  /** The epoch in which the phone loaded the job. Another one means that a restore may have lost the assignment. */
  dataEpoch: blankable(line),
  /** What the phone knows of the job, for the office to read if the job itself was lost. */
  jobSummary: blankable(line),
  /** With the next six, the job as the driver was told it. If dispatch has made it another since, the office decides. */
  toldType: blankable(choice(jobTypes)),
  toldDumpsterSize: blankable(note),
  toldPickupSize: blankable(note),
  toldCustomerId: blankable(id),
  toldServiceAddress: blankable(note),
  toldDropOffAddress: blankable(note),
  toldPaymentMethod: blankable(choice(paymentMethods)),
});
export type WorkOrigin = z.infer<typeof whenAndWhere>;

export const statusInput = whenAndWhere.extend({
  status: choice(jobStatuses),
  startTime: blankable(reportedTime),
  inProgressTime: blankable(reportedTime),
  completionTime: blankable(reportedTime),
  gpsLocationStart: blankable(line),
});
export type StatusInput = z.infer<typeof statusInput>;

export const scaleTicketInput = whenAndWhere.extend({
  ...weightFields,
  scaleTicketNumber: blankable(line),
  dumpSiteId: blankable(id),
  /** With no `dumpSiteId`: the load went to none of the listed dumps, so not to the planned one either. */
  dumpNotListed: blankable(flag),
});
export type ScaleTicketInput = z.infer<typeof scaleTicketInput>;

export const completionInput = scaleTicketInput.extend({
  completionTime: blankable(reportedTime),
  gpsLocationComplete: blankable(line),
  driverNotes: blankable(note),
  notes: blankable(note),
  completionNotes: blankable(note),
  collectedAmount: blankable(amountAsCents),
  ...jobContainersInput.shape,
});
export type CompletionInput = z.infer<typeof completionInput>;

export const photoInput = whenAndWhere.extend({
  photoStep: blankable(line),
  step: blankable(line),
  /** `{"latitude":…,"longitude":…}`, as JSON text. */
  location: blankable(line),
});
export type PhotoInput = z.infer<typeof photoInput>;

export const photoRemovalInput = whenAndWhere.extend({ step: requiredLine, takenAt: reportedTime });
export type PhotoRemovalInput = z.infer<typeof photoRemovalInput>;

export const undoStartInput = whenAndWhere.extend({});

export const dryRunInput = whenAndWhere.extend({ reason: choice(dryRunReasons), notes: blankable(note) });
export type DryRunInput = z.infer<typeof dryRunInput>;

export const followUpRecord = z.object({ jobId: z.int().nullable(), isWorkedOn: z.boolean() });

/** `replacesId` names the collection to correct. Leave it out to enter an amount on a job that shows none. */
export const collectionInput = z.object({ amount: amountAsCents, replacesId: blankable(id) });
export type CollectionInput = z.infer<typeof collectionInput>;

export const lateLocationInput = whenAndWhere.extend({ of: z.enum(['start', 'complete']), gpsLocation: requiredLine });
export type LateLocationInput = z.infer<typeof lateLocationInput>;

/** One thing done in the field, with its times and units settled. A conflict keeps these until the office decides. */
export type Work = { at: string; gpsLocation: string | null; told?: Told } & (
  | { kind: 'start' }
  | { kind: 'photo'; step: string; file: { hash: string; mimeType: string; bytes: number } }
  | ({ kind: 'complete'; notes?: string; collectedCents?: number } & ScaleTicket & JobContainers)
  | ({ kind: 'scale-ticket' } & ScaleTicket)
  | { kind: 'dry-run'; reason: DryRunInput['reason']; notes?: string }
);
export type ScaleTicket = {
  weightLbs?: number;
  scaleTicketNumber?: string;
  dumpSiteId?: number;
  dumpNotListed?: boolean;
};

export type Told = {
  type: JobType;
  dumpsterSize: string | null;
  pickupSize: string | null;
  customerId: number | null;
  serviceAddress: string | null;
  dropOffAddress: string | null;
  paymentMethod: PaymentMethod | null;
};

/** One person's whole account of a job. A scale ticket by itself has no outcome. */
export type Report = ReportedContainers & {
  outcome: 'completed' | 'dry-run' | null;
  startedAt: string | null;
  finishedAt: string | null;
  gpsLocation: string | null;
  dryRunReason: DryRunInput['reason'] | null;
  weightLbs: number | null;
  scaleTicketNumber: string | null;
  dumpSiteId: number | null;
  dumpNotListed: boolean;
  collectedCents: number | null;
  notes: string | null;
};
