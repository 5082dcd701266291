import type { Work } from '#shared/schemas/dispatch/field-work.ts';
import { addDays, dayAt, dayOf, DEFAULT_TIME } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { insertJob, saveJob, statusColumns } from '#server/features/work/jobs/index.ts';

type DryRun = Extract<Work, { kind: 'dry-run' }>;

/** Cancels a trip that could not be done, and books it again for dispatch to assign. */
export function recordDryRun(context: Context, job: JobRow, dryRun: DryRun) {
  const columns = {
    ...statusColumns(context, 'cancelled', dryRun.at),
    outcome: 'dry-run',
    dryRunReason: dryRun.reason,
    gpsComplete: dryRun.gpsLocation,
    completionNotes: dryRun.notes,
  } as const;
  saveJob(context, job, columns, { kind: 'dry-run', occurredAt: dryRun.at });
  if (job.outcome !== 'dry-run') bookFollowUp(context, job, dryRun);
}

function bookFollowUp(context: Context, job: JobRow, { at, reason }: DryRun) {
  const today = dayAt(context.now, context.timeZone);
  const dayAfter = addDays(dayAt(at, context.timeZone), 1);
  // A report may arrive days late, or from a phone whose clock is wrong.
  const day = dayAfter <= today ? today : addDays(today, 1);

  insertJob(context, {
    followUpOfJobId: job.id,
    scheduledAt: `${day}T${DEFAULT_TIME}`,
    anyTime: true,
    // The customer pays for the extra days only when the failed trip was their doing.
    readyDate: reason === 'truck-trouble' ? (job.readyDate ?? dayOf(job.scheduledAt)) : day,
    type: job.type,
    customerId: job.customerId,
    siteId: job.siteId,
    serviceAddress: job.serviceAddress,
    dropOffAddress: job.dropOffAddress,
    dropOffSiteId: job.dropOffSiteId,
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
  });
}
