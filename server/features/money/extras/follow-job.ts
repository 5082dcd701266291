// What becomes of a job's extras when the job changes, whoever changed it and by whichever route.
import { eq } from 'drizzle-orm';
import { isOpen } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { selectJobs } from '#server/db/select-jobs.ts';
import { describeFollowUp } from '#server/features/dispatch/field-work/index.ts';
import { findJob, touchJob } from '#server/features/work/jobs/index.ts';
import { admit, getsNoBill, keepForOffice, takesExtras, waitingOn } from './late-extras.ts';
import { extrasOn, putOnJob, takeOffJob, tellTimeline } from './store-extras.ts';

const isDryRun = (job?: JobRow) => job?.outcome === 'dry-run';

export function followExtras(context: Context, job: JobRow, before?: JobRow) {
  if (job.followUpOfJobId && isOpen(job) && !(before && isOpen(before))) takeOverFromDryRun(context, job);
  if (!before) return;
  if (isDryRun(job) && !isDryRun(before)) handOnToStandingFollowUp(context, job);
  if (isDryRun(before) && !isDryRun(job)) takeBackFromFollowUps(context, job);
  if (getsNoBill(job) && !getsNoBill(before)) holdTripExtras(context, job);
  if (takesExtras(job) && !takesExtras(before)) admitWaiting(context, job);
}

/** What was sold with a service goes where the service goes. Says whether there was any. */
function moveBookedExtras(context: Context, from: JobRow, to: JobRow) {
  const booked = extrasOn(context.db, from.id).filter(({ isBooked }) => isBooked);
  for (const extra of booked) {
    takeOffJob(context, extra);
    tellTimeline(context, from.id, 'extra-moved', { ...extra, toJobId: to.id });
    if (to.reconciledAt) keepForOffice(context, { ...extra, jobId: to.id });
    else putOnJob(context, to.id, extra);
  }
  return booked.length > 0;
}

function takeOverFromDryRun(context: Context, followUp: JobRow) {
  const dryRun = findJob(context.db, followUp.followUpOfJobId ?? 0);
  if (dryRun && isDryRun(dryRun)) moveBookedExtras(context, dryRun, followUp);
}

/** An earlier dry run of this job, since undone, may have left a follow-up that stands in for a new one. */
function handOnToStandingFollowUp(context: Context, dryRun: JobRow) {
  const followUp = findJob(context.db, describeFollowUp(context.db, dryRun.id).jobId ?? 0);
  if (followUp && moveBookedExtras(context, dryRun, followUp)) touchJob(context, followUp);
}

function laterTrips(db: Db, jobId: number): JobRow[] {
  const followUps = selectJobs(db).where(eq(jobs.followUpOfJobId, jobId)).all();
  return followUps.flatMap((followUp) => [followUp, ...laterTrips(db, followUp.id)]);
}

/** A follow-up that stands, because work on it has begun, keeps them. */
function takeBackFromFollowUps(context: Context, job: JobRow) {
  for (const trip of laterTrips(context.db, job.id)) {
    if (trip.status === 'cancelled' || trip.deletedAt) moveBookedExtras(context, trip, job);
  }
}

/** What was found on a trip is still owed when its job is cancelled or deleted, until the office says otherwise. */
function holdTripExtras(context: Context, job: JobRow) {
  for (const extra of extrasOn(context.db, job.id).filter(({ isBooked }) => !isBooked)) {
    takeOffJob(context, extra);
    keepForOffice(context, extra);
  }
}

function admitWaiting(context: Context, job: JobRow) {
  for (const late of waitingOn(context.db, job.id)) {
    if (late.feeId !== null) admit(context, job.id, { ...late, feeId: late.feeId });
  }
}
