import { and, eq, inArray, or } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { CustomerRow, SiteRow } from '#server/db/schema/customers.ts';
import type { DumpSiteRow } from '#server/db/schema/dump-sites.ts';
import { isOpenJob, jobs } from '#server/db/schema/jobs.ts';
import { selectJobs } from '#server/db/select-jobs.ts';
import { siteAfter, type CustomerMerge } from '#server/table-rules.ts';
import { reindexJobs } from './search-index.ts';
import { saveJob } from './store-job.ts';

// What jobs do when a driver, a customer, a site or a dump site that they name changes.

export const reindexJobsOfDriver = ({ db }: Context, driverId: number) =>
  reindexJobs(db, eq(jobs.assignedDriverId, driverId));

export function unassignOpenJobs(context: Context, driverId: number) {
  for (const job of selectJobs(context.db)
    .where(and(isOpenJob, eq(jobs.assignedDriverId, driverId)))
    .all()) {
    saveJob(context, job, { assignedDriverId: null, routePosition: null });
  }
}

export function reindexJobsOfCustomer({ db }: Context, { id, nameKey }: CustomerRow) {
  db.update(jobs).set({ customerSortKey: nameKey }).where(eq(jobs.customerId, id)).run();
  reindexJobs(db, eq(jobs.customerId, id));
}

function isOpenAt(customerId: number, siteId?: number) {
  const atSite = siteId ? or(eq(jobs.siteId, siteId), eq(jobs.destinationSiteId, siteId)) : undefined;
  return and(eq(jobs.customerId, customerId), isOpenJob, atSite);
}

export const hasOpenJobs = (db: Db, customerId: number, siteId?: number) =>
  db.select({ id: jobs.id }).from(jobs).where(isOpenAt(customerId, siteId)).limit(1).get() !== undefined;

/** Finished jobs keep the address that they were done at. */
export function readdressOpenJobs(context: Context, { id, customerId, address }: SiteRow) {
  for (const job of selectJobs(context.db).where(isOpenAt(customerId, id)).all()) {
    saveJob(context, job, job.siteId === id ? { serviceAddress: address } : { dropOffAddress: address });
  }
}

export function followDumpSite(context: Context, { id, address }: DumpSiteRow) {
  const isBoundThere = and(isOpenJob, eq(jobs.dropOffSiteId, id));
  for (const job of selectJobs(context.db).where(isBoundThere).all()) {
    saveJob(context, job, { dropOffAddress: address });
  }
}

export function mergeJobs(context: Context, merge: CustomerMerge) {
  for (const job of selectJobs(context.db).where(eq(jobs.customerId, merge.fromId)).all()) {
    const place = {
      customerId: merge.toId,
      siteId: siteAfter(merge, job.siteId),
      destinationSiteId: siteAfter(merge, job.destinationSiteId),
    };
    saveJob(context, job, { ...place, terms: job.terms, fees: job.fees }, { kind: 'customer-merged' });
  }
}

export function mergeJobSites(context: Context, merge: CustomerMerge) {
  const ids = [...merge.foldedSites.keys()];
  const isThere = or(inArray(jobs.siteId, ids), inArray(jobs.destinationSiteId, ids));
  for (const job of selectJobs(context.db).where(isThere).all()) {
    const place = { siteId: siteAfter(merge, job.siteId), destinationSiteId: siteAfter(merge, job.destinationSiteId) };
    saveJob(context, job, { ...place, terms: job.terms, fees: job.fees }, { kind: 'site-merged' });
  }
}
