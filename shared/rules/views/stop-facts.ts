import type { StopFacts } from '../../schemas/dispatch/stop-news.ts';
import type { Job } from '../../schemas/work/jobs/job-record.ts';
import { driverCollects } from '../../values/job-kinds.ts';
import { bookedCents } from '../money/billing.ts';

/** What a driver goes by at a stop. With `driverId`, it leaves out that driver's own extras, which are no news to them. */
export function factsOf(job: Job, driverId?: number): StopFacts {
  const method = job.paymentMethod && driverCollects(job.paymentMethod) ? job.paymentMethod : null;
  const extras = job.extras?.filter(({ addedById }) => addedById !== driverId);
  return {
    id: job.id,
    uuid: job.uuid,
    scheduledDate: job.scheduledDate,
    anyTime: job.anyTime,
    // Left out, as it is in what was told before there were windows.
    ...(job.timeWindow && { timeWindow: job.timeWindow }),
    routePosition: job.routePosition,
    customerId: job.customerId,
    customerName: job.customerName,
    serviceAddress: job.serviceAddress,
    type: job.type,
    dumpsterSize: job.dumpsterSize,
    pickupSize: job.pickupSize,
    material: job.material ?? null,
    loadMaterial: job.loadMaterial ?? null,
    dropOffAddress: job.dropOffAddress,
    dropOffSiteId: job.dropOffSiteId,
    driverNotes: job.driverNotes,
    notes: job.notes,
    siteNotes: job.site?.notes ?? null,
    contactName: job.site?.contactName ?? null,
    contactPhone: job.site?.contactPhone ?? job.customerPhone,
    paymentMethod: method,
    bookedCents: method && bookedCents({ ...job, extras }),
    prepaid: method && (job.prepaid ?? null),
  };
}
