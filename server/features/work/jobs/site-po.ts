import { and, eq, isNull } from 'drizzle-orm';
import { isOpen } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import type { SiteRow } from '#server/db/schema/customers.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { selectJobs } from '#server/db/select-jobs.ts';
import { sitePoNumber } from '#server/features/records/customers/index.ts';
import { saveJob } from './store-job.ts';

/**
 * Open jobs that had their site's PO take its new one. Finished work keeps the PO that it was done under, and takes
 * the new one only if it has none and is still to be billed.
 */
export function followSitePo(context: Context, site: Pick<SiteRow, 'id' | 'customerId'>, oldPoNumber: string | null) {
  const { db, hooks } = context;
  const poNumber = sitePoNumber(db, site.id);
  const isThere = and(eq(jobs.customerId, site.customerId), eq(jobs.siteId, site.id));
  const unbilled = selectJobs(db)
    .where(and(isThere, isNull(jobs.reconciledAt), isNull(jobs.deletedAt)))
    .all();
  hooks.job.savingMany(db, () => {
    for (const job of unbilled) {
      const follows = isOpen(job) ? job.poNumber === oldPoNumber : job.poNumber === null && job.serviceDate !== null;
      if (follows) saveJob(context, job, { poNumber });
    }
  });
}
