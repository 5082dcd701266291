// What a driver reports from the road. The office sends the same calls.
import { z } from 'zod';
import { dryRunReasons, jobStatuses } from '../rules/job-kinds.ts';
import { amountAsCents, blankable, choice, id, line, note, reportedTime } from './fields.ts';
import { weightFields } from './jobs.ts';

const whenAndWhere = z.object({ occurredAt: blankable(reportedTime), gpsLocation: blankable(line) });

export const statusInput = whenAndWhere.extend({
  status: choice(jobStatuses),
  startTime: blankable(reportedTime),
  inProgressTime: blankable(reportedTime),
  completionTime: blankable(reportedTime),
  gpsLocationStart: blankable(line),
});
export type StatusInput = z.infer<typeof statusInput>;

export const completionInput = whenAndWhere.extend({
  completionTime: blankable(reportedTime),
  gpsLocationComplete: blankable(line),
  ...weightFields,
  driverNotes: blankable(note),
  notes: blankable(note),
  completionNotes: blankable(note),
  scaleTicketNumber: blankable(line),
  dumpSiteId: blankable(id),
  collectedAmount: blankable(amountAsCents),
});
export type CompletionInput = z.infer<typeof completionInput>;

export const photoInput = whenAndWhere.extend({
  photoStep: blankable(line),
  step: blankable(line),
  /** `{"latitude":…,"longitude":…}`, as JSON text. */
  location: blankable(line),
});
export type PhotoInput = z.infer<typeof photoInput>;

export const dryRunInput = whenAndWhere.extend({ reason: choice(dryRunReasons), notes: blankable(note) });
export type DryRunInput = z.infer<typeof dryRunInput>;
