import { isPriceTyped, pricedAs } from '#shared/rules/work/job-price.ts';
import { timeOf } from '#shared/values/dates.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import type { SeriesRow, SeriesTemplate } from '#server/db/schema/series.ts';
import { findSite, sitePoNumber } from '#server/features/records/customers/index.ts';
import { findDumpSite } from '#server/features/records/dump-sites/index.ts';
import { namedDropOff } from '#server/features/work/jobs/index.ts';

/** What repeats of a job. The box that it names does not: the next visit finds another one there. */
export function templateOf(job: JobRow): SeriesTemplate {
  return {
    type: job.type,
    time: timeOf(job.scheduledAt),
    anyTime: job.anyTime,
    timeWindow: job.timeWindow,
    siteId: job.siteId,
    serviceAddress: job.serviceAddress,
    ...namedDropOff(job),
    destinationSiteId: job.destinationSiteId,
    dumpsterSize: job.dumpsterSize,
    pickupSize: job.pickupSize,
    materialId: job.materialId,
    assignedDriverId: job.assignedDriverId,
    notes: job.notes,
    driverNotes: job.driverNotes,
    officeNotes: job.officeNotes,
    // A series keeps the price that it was sold at. Until there is one, each visit asks the price book.
    jobPrice: isPriceTyped(job) ? job.priceCents : (job.priceCents ?? undefined),
    typedTerms: job.typedTerms,
    waivedFeeIds: job.waivedFeeIds ?? [],
    paymentMethod: job.paymentMethod,
    customPaymentMethod: job.customPaymentMethod,
  };
}

/** Undefined for the site's PO, which each visit asks its site for anew. */
export const typedPoNumber = (db: Db, { poNumber, siteId }: JobRow) =>
  poNumber === sitePoNumber(db, siteId) ? undefined : poNumber;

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
