// A dry run has one follow-up: the same trip, booked again for dispatch to assign.
import { and, eq } from 'drizzle-orm';
import type { Work } from '#shared/schemas/dispatch/field-work.ts';
import { addDays, dayAt, dayOf, DEFAULT_TIME } from '#shared/values/dates.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { windowSortTime } from '#shared/values/time-window.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { conflicts } from '#server/db/schema/conflicts.ts';
import { isLive, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { selectJobs } from '#server/db/select-jobs.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { insertJob, namedDropOff, saveJob, statusColumns } from '#server/features/work/jobs/index.ts';

type DryRun = Extract<Work, { kind: 'dry-run' }>;

export const isCalledOff = (job: JobRow) => job.status === 'cancelled' && job.outcome === null;

const followUpsOf = (db: Db, jobId: number) =>
  selectJobs(db)
    .where(and(eq(jobs.followUpOfJobId, jobId), isLive))
    .all();

/** A follow-up that was a dry run too has handed the trip on to its own. */
export const standingFollowUps = (db: Db, jobId: number): JobRow[] =>
  followUpsOf(db, jobId)
    .filter((job) => !isCalledOff(job))
    .flatMap((job) => (job.outcome === 'dry-run' ? standingFollowUps(db, job.id) : job));

/** Giving it a driver or another day is only planning. */
export function isWorkedOn(db: Db, job: JobRow) {
  if (job.status !== 'scheduled' || job.photoCount > 0) return true;
  const isWaiting = and(eq(conflicts.status, 'open'), eq(conflicts.jobId, job.id));
  return db.select({ id: conflicts.id }).from(conflicts).where(isWaiting).get() !== undefined;
}

export function describeFollowUp(db: Db, jobId: number) {
  const followUp = standingFollowUps(db, jobId).at(-1);
  return { jobId: followUp?.id ?? null, isWorkedOn: followUp !== undefined && isWorkedOn(db, followUp) };
}

/** `job` is the trip as the office wanted it until this dry run. A withdrawn follow-up comes back under its number. */
export function bookFollowUp(context: Context, job: JobRow, dryRun: DryRun) {
  const isStillWanted = isOpen(job) && job.deletedAt === null;
  if (!isStillWanted || standingFollowUps(context.db, job.id).length > 0) return;

  const columns = followUpColumns(context, job, dryRun);
  const withdrawn = followUpsOf(context.db, job.id).findLast(isCalledOff);
  if (!withdrawn) insertJob(context, columns);
  else {
    const unplanned = {
      ...statusColumns(context, 'scheduled', dryRun.at),
      assignedDriverId: null,
      routePosition: null,
    };
    saveJob(context, withdrawn, { ...columns, ...unplanned });
  }
}

export function withdrawFollowUp(context: Context, followUp: JobRow) {
  const columns = statusColumns(context, 'cancelled', context.now.toISOString());
  saveJob(context, followUp, columns, { kind: 'follow-up-withdrawn' });
}

/** However a job stops being a dry run, the trip that it booked is no longer needed. */
export function followUndoneDryRun(context: Context, job: JobRow) {
  for (const followUp of standingFollowUps(context.db, job.id)) {
    if (!isWorkedOn(context.db, followUp)) withdrawFollowUp(context, followUp);
    else recordEvent(context, { entity: 'job', entityId: job.id, kind: 'follow-up-kept', after: { id: followUp.id } });
  }
}

function followUpColumns(context: Context, job: JobRow, { at, reason }: DryRun) {
  const today = dayAt(context.now, context.timeZone);
  const dayAfter = addDays(dayAt(at, context.timeZone), 1);
  // A report may arrive days late, or from a phone whose clock is wrong.
  const day = dayAfter <= today ? today : addDays(today, 1);

  return {
    followUpOfJobId: job.id,
    scheduledAt: `${day}T${job.timeWindow ? windowSortTime(job.timeWindow) : DEFAULT_TIME}`,
    anyTime: true,
    // A time was for that day. A window is mostly when the site can take a truck.
    timeWindow: job.timeWindow,
    // The customer pays for the extra days only when the failed trip was their doing.
    readyDate: reason === 'truck-trouble' ? (job.readyDate ?? dayOf(job.scheduledAt)) : day,
    type: job.type,
    customerId: job.customerId,
    siteId: job.siteId,
    serviceAddress: job.serviceAddress,
    ...namedDropOff(job),
    destinationSiteId: job.destinationSiteId,
    dumpsterSize: job.dumpsterSize,
    pickupSize: job.pickupSize,
    boxId: job.type === 'drop-off' ? null : job.boxId,
    notes: job.notes,
    driverNotes: job.driverNotes,
    officeNotes: job.officeNotes,
    priceCents: job.priceCents,
    paymentMethod: job.paymentMethod,
    customPaymentMethod: job.customPaymentMethod,
    terms: job.terms,
    typedTerms: job.typedTerms,
    fees: job.fees,
    waivedFeeIds: job.waivedFeeIds,
    materialId: job.materialId,
    poNumber: job.poNumber,
  };
}
