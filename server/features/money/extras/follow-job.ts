// What becomes of a job's extras when the job changes, whoever changed it and by whichever route.
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { givesService, touchJob, tripsOf } from '#server/features/work/jobs/index.ts';
import { admit, getsNoBill, holdForOffice, keepForOffice, takesExtras, waitingOn } from './late-extras.ts';
import { extrasOn, putOnJob, takeOffJob, tellTimeline } from './store-extras.ts';

export function followExtras(context: Context, job: JobRow, before?: JobRow) {
  if (before ? givesService(job) !== givesService(before) : job.followUpOfJobId) moveBookedExtras(context, job);
  if (!before) return;
  if (getsNoBill(job)) holdOwedExtras(context, job);
  if (takesExtras(job) && !takesExtras(before)) admitWaiting(context, job);
}

/** What was sold with a service goes to the trip that gives it: on to a dry run's follow-up, and back on an undo. */
function moveBookedExtras(context: Context, saved: JobRow) {
  const trips = tripsOf(context.db, saved);
  const to = trips.findLast(givesService);
  if (!to) return;

  const left = trips.filter((trip) => !givesService(trip)).flatMap(({ id }) => extrasOn(context.db, id));
  const booked = left.filter(({ isBooked }) => isBooked);
  for (const extra of booked) {
    takeOffJob(context, extra);
    tellTimeline(context, extra.jobId, 'extra-moved', { ...extra, toJobId: to.id });
    if (to.reconciledAt) keepForOffice(context, { ...extra, jobId: to.id });
    else putOnJob(context, to.id, extra);
  }
  if (booked.length > 0 && to.id !== saved.id) touchJob(context, to);
}

/**
 * What was found on a trip is still owed when its job is cancelled or deleted, until the office says otherwise. So is
 * what was sold with work that is done and gets no bill, as an inspection without a price.
 */
function holdOwedExtras(context: Context, job: JobRow) {
  const isDone = job.status === 'completed' && givesService(job);
  const owed = extrasOn(context.db, job.id).filter(({ isBooked }) => isDone || !isBooked);
  holdForOffice(context, owed);
}

function admitWaiting(context: Context, job: JobRow) {
  for (const late of waitingOn(context.db, job.id)) {
    if (late.feeId !== null) admit(context, job.id, { ...late, feeId: late.feeId });
  }
}
