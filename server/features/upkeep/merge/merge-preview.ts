// What a merge would do that cannot be read off the two records.
import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray, or, type SQL } from 'drizzle-orm';
import type { MergePreview } from '#shared/schemas/upkeep/merge.ts';
import { creditKinds, type EntryKind } from '#shared/values/book-kinds.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { withoutSaving, type Db } from '#server/db/connection.ts';
import { bookEntries } from '#server/db/schema/books.ts';
import { awaitsBilling, isOpenJob, jobs } from '#server/db/schema/jobs.ts';
import { prices, type PriceRow } from '#server/db/schema/prices.ts';
import { standingOfCustomer } from '#server/features/money/books/index.ts';
import { sitesOf, toSiteRecord } from '#server/features/records/customers/index.ts';
import { selectPrices, toNamedRecord } from '#server/features/records/prices/index.ts';
import { readTaxBook } from '#server/features/records/taxes/index.ts';
import { chargeFactsFor } from '#server/features/work/jobs/index.ts';
import { mergeCustomers, requirePair, twinsAmong } from './merge-customers.ts';
import { mergeSites, requireSitePair } from './merge-sites.ts';

export function previewCustomerMerge(context: Context, keptId: number, duplicateId: number): MergePreview {
  const { db } = context;
  requirePair(db, keptId, duplicateId);
  const twins = twinsAmong(sitesOf(db, duplicateId), sitesOf(db, keptId));
  const foldedSites = new Map(twins.map(({ site, twin }) => [site.id, twin.id]));
  return {
    sites: twins.map(({ site, twin }) => ({ site: toSiteRecord(db, twin), duplicate: toSiteRecord(db, site) })),
    ...priceChanges(db, eq(prices.customerId, keptId), eq(prices.customerId, duplicateId), foldedSites),
    jobsWithOtherTax: countTaxChanges(db, [keptId, duplicateId], () => mergeCustomers(context, keptId, duplicateId)),
    books: movingBooks(context, keptId, duplicateId),
  };
}

function movingBooks(context: Context, keptId: number, duplicateId: number): MergePreview['books'] {
  const entries = context.db
    .select({ kind: bookEntries.kind })
    .from(bookEntries)
    .where(eq(bookEntries.customerId, duplicateId))
    .all();
  if (entries.length === 0) return undefined;

  const countOf = (...kinds: EntryKind[]) => entries.filter(({ kind }) => kinds.includes(kind)).length;
  const { balanceCents } = standingOfCustomer(context, duplicateId);
  return {
    invoices: countOf('invoice'),
    credits: countOf(...creditKinds),
    payments: countOf('payment'),
    balance: toAmount(balanceCents),
    joinedBalance: toAmount(balanceCents + standingOfCustomer(context, keptId).balanceCents),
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
    ...priceChanges(db, eq(prices.siteId, keptId), eq(prices.siteId, duplicateId), new Map([[duplicateId, keptId]])),
    jobsWithOtherTax: countTaxChanges(db, [customerId], () => mergeSites(context, customerId, keptId, duplicateId)),
  };
}

function priceChanges(db: Db, ofKept: SQL, ofDuplicate: SQL, foldedSites: Map<number, number>) {
  const keyOf = ({ sizeKey, materialId, siteId }: PriceRow) =>
    JSON.stringify([sizeKey, materialId, siteId && (foldedSites.get(siteId) ?? siteId)]);
  const keptTerms = new Map(selectPrices(db, ofKept).map(({ row }) => [keyOf(row), row.terms]));
  const differing = selectPrices(db, ofDuplicate).filter(
    ({ row }) => !isDeepStrictEqual(keptTerms.get(keyOf(row)), row.terms),
  );
  return {
    droppedPrices: differing.filter(({ row }) => keptTerms.has(keyOf(row))).map(toNamedRecord),
    gainedPrices: differing.filter(({ row }) => !keptTerms.has(keyOf(row))).map(toNamedRecord),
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
