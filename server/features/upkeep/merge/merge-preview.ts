// What a merge would do that cannot be read off the two records.
import { and, inArray, or } from 'drizzle-orm';
import type { MergePreview } from '#shared/schemas/upkeep/merge.ts';
import type { Context } from '#server/context.ts';
import { withoutSaving, type Db } from '#server/db/connection.ts';
import { awaitsBilling, isOpenJob, jobs } from '#server/db/schema/jobs.ts';
import { sitesOf, toSiteRecord } from '#server/features/records/customers/index.ts';
import { readTaxBook } from '#server/features/records/taxes/index.ts';
import { chargeFactsFor } from '#server/features/work/jobs/index.ts';
import { mergeCustomers, requirePair, twinsAmong } from './merge-customers.ts';
import { mergeSites, requireSitePair } from './merge-sites.ts';

export function previewCustomerMerge(context: Context, keptId: number, duplicateId: number): MergePreview {
  const { db } = context;
  requirePair(db, keptId, duplicateId);
  const twins = twinsAmong(sitesOf(db, duplicateId), sitesOf(db, keptId));
  return {
    sites: twins.map(({ site, twin }) => ({ site: toSiteRecord(db, twin), duplicate: toSiteRecord(db, site) })),
    jobsWithOtherTax: countTaxChanges(db, [keptId, duplicateId], () => mergeCustomers(context, keptId, duplicateId)),
  };
}

export function previewSiteMerge(
  context: Context,
  customerId: number,
  keptId: number,
  duplicateId: number,
): MergePreview {
  const { db } = context;
  const { kept, duplicate } = requireSitePair(db, customerId, keptId, duplicateId);
  return {
    sites: [{ site: toSiteRecord(db, kept), duplicate: toSiteRecord(db, duplicate) }],
    jobsWithOtherTax: countTaxChanges(db, [customerId], () => mergeSites(context, customerId, keptId, duplicateId)),
  };
}

/** Until it is billed, a job is taxed as its customer and its site are today. */
function countTaxChanges(db: Db, customerIds: number[], merge: () => void) {
  if (readTaxBook(db).length === 0) return 0;
  const before = taxesOfUnbilledJobs(db, customerIds);
  const after = withoutSaving(db, () => {
    merge();
    return taxesOfUnbilledJobs(db, customerIds);
  });
  return [...before].filter(([id, taxes]) => after.get(id) !== taxes).length;
}

function taxesOfUnbilledJobs(db: Db, customerIds: number[]) {
  const { id, customerId, siteId, serviceAddress, scheduledAt, serviceDate } = jobs;
  const unbilled = db
    .select({ id, customerId, siteId, serviceAddress, scheduledAt, serviceDate })
    .from(jobs)
    .where(and(inArray(customerId, customerIds), or(isOpenJob, awaitsBilling)))
    .all();
  const factsOf = chargeFactsFor(db, unbilled);
  return new Map(
    unbilled.map((job) => {
      const { isTaxExempt, taxes } = factsOf(job).account;
      return [job.id, isTaxExempt ? '' : taxes.map(({ taxId }) => taxId).join()];
    }),
  );
}
