// What a job takes from the price book and the fees when it is booked, and the changes that make it take them again.
import { isDeepStrictEqual } from 'node:util';
import { blankTerms, bookPriceCents, priceBookEntryName } from '#shared/rules/records/rental-terms.ts';
import { zipOf } from '#shared/rules/records/zip-code.ts';
import { isPriceTyped, pricedAs } from '#shared/rules/work/job-price.ts';
import type { JobType } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { findSite } from '#server/features/records/customers/index.ts';
import { feesByRule } from '#server/features/records/fees/index.ts';
import { hasMaterials } from '#server/features/records/materials/index.ts';
import { priceInForce } from '#server/features/records/prices/index.ts';
import { expectedBoxes, materialIdsOfBoxes } from './expected-boxes.ts';
import { boxFor, materialsOf } from './job-materials.ts';

type Columns = Partial<JobRow>;
type Booking = Columns & { type: JobType };

/** A write that brings its own terms, as a merge or a follow-up does, is not priced again. */
export function pricingColumns(context: Context, job: Booking, sent: Columns, before?: JobRow): Columns {
  return {
    ...(sent.terms === undefined && termsColumns(context, job, sent, before)),
    ...(sent.fees === undefined && feeColumns(context.db, job, before)),
    ...(!job.loadMaterialId && !job.reconciledAt && loadColumns(context.db, job, before)),
  };
}

/** The price book's entry for a booking, as the book is now. */
export function priceFor({ db, hooks }: Context, booking: Booking) {
  // A dump-and-return is booked without a size, because the box is already there.
  const size = priceBookEntryName(booking.type, booking.dumpsterSize ?? hooks.job.sizeOnSite(db, booking));
  if (!size) return undefined;
  const { customerId = null, siteId } = booking;
  // The ledger has yet to hear of the edit that is being priced.
  const { materialId } = materialsOf(db, booking, false);
  return priceInForce(db, { customerId, siteId, size, materialId });
}

/** Another site, material or box matters only where the book has another entry for it. */
function isOtherWork(context: Context, job: Booking, before: JobRow) {
  if (pricedAs(before) !== pricedAs(job)) return true;
  // A merge pins billed jobs to their boxes.
  const isSameBox = job.boxId === before.boxId || before.reconciledAt !== null;
  if (job.siteId === before.siteId && job.materialId === before.materialId && isSameBox) return false;
  return priceFor(context, job)?.id !== priceFor(context, before)?.id;
}

/** A job keeps its terms until it becomes other work. A typed price and typed terms outlast that too. */
function termsColumns(context: Context, job: Booking, sent: Columns, before?: JobRow): Columns {
  const { typedTerms = null } = job;
  if (before && !isOtherWork(context, job, before)) {
    if (isDeepStrictEqual(typedTerms, before.typedTerms)) return {};
    const laterTerms = before.laterTerms?.map(({ from, terms }) => ({
      from,
      terms: retyped(context, job, { ...before, terms }) ?? blankTerms,
    }));
    return { terms: retyped(context, job, before), laterTerms };
  }

  const fromBook = priceFor(context, job)?.terms ?? null;
  const terms = typedTerms ? { ...blankTerms, ...fromBook, ...typedTerms } : fromBook;
  if (!terms && !before) return {};
  // Imported history was sold at prices of its own.
  const hasOwnPrice = sent.priceCents !== undefined || (before ? isPriceTyped(before) : job.importId);
  const price = !hasOwnPrice && { priceCents: terms && bookPriceCents(job.type, terms) };
  return { terms, ...price, ...(before?.laterTerms && { laterTerms: null }) };
}

/** A term that is no longer typed comes from the book. The others stay as they were booked. */
function retyped(context: Context, job: Booking, before: JobRow) {
  const fromBook = priceFor(context, job)?.terms;
  if (!fromBook && !job.typedTerms && before.terms?.priceCents == null) return null;
  const released = Object.entries(fromBook ?? blankTerms).filter(([term]) => term in (before.typedTerms ?? {}));
  return { ...blankTerms, ...before.terms, ...Object.fromEntries(released), ...job.typedTerms };
}

/**
 * A box that was entered by hand has no terms, and goes by those of the job that hauls it. An exchange's are for the
 * box that it leaves, so where the old one holds something else, its tons go by that material's entry.
 */
function loadColumns(db: Db, job: Booking, before?: JobRow): Columns {
  const deciding = ['type', 'siteId', 'boxId', 'pickupSize', 'dumpsterSize', 'materialId', 'loadMaterialId'] as const;
  if (job.completedAt && before?.completedAt && deciding.every((column) => job[column] === before[column])) return {};

  const box = job.type === 'exchange' && hasMaterials(db) ? boxFor(job, expectedBoxes(db, job)) : undefined;
  const materialId = box && box.boxId < 0 ? materialIdsOfBoxes(db, [box.boxId]).get(box.boxId) : null;
  const { customerId = null, siteId } = job;
  const size = materialId && materialId !== job.materialId ? (box?.size ?? job.dumpsterSize) : null;
  const terms = size ? priceInForce(db, { customerId, siteId, size, materialId })?.terms : undefined;
  if (terms) return { loadTerms: { includedLbs: terms.includedLbs, centsPerExtraTon: terms.centsPerExtraTon } };
  return job.loadTerms ? { loadTerms: null } : {};
}

export function zipOfJob(db: Db, { serviceAddress, customerId, siteId }: Columns) {
  return zipOf(serviceAddress) ?? (customerId && siteId ? zipOf(findSite(db, customerId, siteId)?.address) : undefined);
}

/** A job keeps its fees too. Only those of its zone follow it to another ZIP code. An import's prices are whole. */
function feeColumns(db: Db, job: Booking, before?: JobRow): Columns {
  if (job.importId || job.reconciledAt) return {};
  const hasMoved = job.serviceAddress !== before?.serviceAddress || job.siteId !== before?.siteId;
  if (before && !hasMoved) return {};
  const zip = zipOfJob(db, job);
  // Only its own address tells where the job was: its site may have just been corrected.
  if (zip && zip === zipOf(before?.serviceAddress)) return {};

  const byRule = feesByRule(db, zip);
  const kept = before?.fees?.filter((fee) => !fee.isZone || byRule.some(({ feeId }) => feeId === fee.feeId)) ?? [];
  const added = byRule.filter((fee) => (!before || fee.isZone) && !kept.some(({ feeId }) => feeId === fee.feeId));
  const fees = [...kept, ...added];
  if (fees.length > 0) return { fees };
  return before ? { fees: null } : {};
}
