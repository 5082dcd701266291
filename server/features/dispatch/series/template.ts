import type { JobInput } from '#shared/schemas/work/jobs/jobs.ts';
import { timeOf } from '#shared/values/dates.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import type { SeriesRow, SeriesTemplate } from '#server/db/schema/series.ts';
import { findUser } from '#server/features/platform/users/index.ts';
import { findSite } from '#server/features/records/customers/index.ts';
import { findDumpSite } from '#server/features/records/dump-sites/index.ts';

/** What repeats of a job. The box that it names does not: the next visit finds another one there. */
export function templateOf(job: JobRow): SeriesTemplate {
  return {
    type: job.type,
    time: timeOf(job.scheduledAt),
    anyTime: job.anyTime,
    siteId: job.siteId,
    serviceAddress: job.serviceAddress,
    dropOffAddress: job.dropOffAddress,
    dropOffSiteId: job.dropOffSiteId,
    dumpsterSize: job.dumpsterSize,
    pickupSize: job.pickupSize,
    assignedDriverId: job.assignedDriverId,
    notes: job.notes,
    driverNotes: job.driverNotes,
    officeNotes: job.officeNotes,
    jobPrice: job.priceCents,
    paymentMethod: job.paymentMethod,
    customPaymentMethod: job.customPaymentMethod,
  };
}

/** The booking of one date. A driver, site or dump site that has gone since must not stop the series. */
export function bookingFor(db: Db, { customerId, template }: SeriesRow, date: string): JobInput {
  const { time, assignedDriverId, siteId, dropOffSiteId, ...booking } = template;
  return {
    ...booking,
    customerId,
    scheduledDate: `${date}T${time}`,
    assignedDriverId: assignedDriverId && findUser(db, assignedDriverId)?.role === 'driver' ? assignedDriverId : null,
    siteId: customerId && siteId && findSite(db, customerId, siteId) ? siteId : null,
    dropOffSiteId: dropOffSiteId && findDumpSite(db, dropOffSiteId) ? dropOffSiteId : null,
  };
}
