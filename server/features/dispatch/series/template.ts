import { isPriceTyped, pricedAs } from '#shared/rules/work/job-price.ts';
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
    destinationSiteId: job.destinationSiteId,
    dumpsterSize: job.dumpsterSize,
    pickupSize: job.pickupSize,
    assignedDriverId: job.assignedDriverId,
    notes: job.notes,
    driverNotes: job.driverNotes,
    officeNotes: job.officeNotes,
    // A series keeps the price that it was sold at. Until there is one, each visit asks the price book.
    jobPrice: isPriceTyped(job) ? job.priceCents : (job.priceCents ?? undefined),
    paymentMethod: job.paymentMethod,
    customPaymentMethod: job.customPaymentMethod,
  };
}

/** The template, with what the stopped visits cost. A price for other work than the series would book is left out. */
export function withStoppedPrices({ customerId, template }: SeriesRow, stopped: JobRow[]): SeriesTemplate {
  const stoppedPrices = { ...template.stoppedPrices };
  for (const visit of stopped) {
    const isSameWork = pricedAs(visit) === pricedAs({ ...template, customerId });
    if (visit.seriesDate && isSameWork) stoppedPrices[visit.seriesDate] = visit.priceCents;
  }
  return { ...template, stoppedPrices };
}

export const withoutStoppedPrices = ({ stoppedPrices: _prices, ...template }: SeriesTemplate) => template;

/** The addresses that its sites and dump site have now. The template's own serve only for one that has gone. */
export function placesOf(db: Db, { customerId, template }: SeriesRow) {
  const siteOf = (id?: number | null) => (customerId && id ? findSite(db, customerId, id) : undefined);
  const site = siteOf(template.siteId);
  const dumpSite = template.dropOffSiteId ? findDumpSite(db, template.dropOffSiteId) : undefined;
  return {
    siteId: site?.id ?? null,
    serviceAddress: site?.address ?? template.serviceAddress,
    dropOffSiteId: dumpSite?.id ?? null,
    dropOffAddress: (siteOf(template.destinationSiteId) ?? dumpSite)?.address ?? template.dropOffAddress,
  };
}

/** The booking of one date. A driver, site or dump site that has gone since must not stop the series. */
export function bookingFor(db: Db, row: SeriesRow, date: string): JobInput {
  const { time, assignedDriverId, destinationSiteId: _siteId, stoppedPrices, ...booking } = row.template;
  return {
    ...booking,
    ...placesOf(db, row),
    jobPrice: stoppedPrices?.[date] ?? booking.jobPrice,
    customerId: row.customerId,
    scheduledDate: `${date}T${time}`,
    assignedDriverId: assignedDriverId && findUser(db, assignedDriverId)?.role === 'driver' ? assignedDriverId : null,
  };
}
