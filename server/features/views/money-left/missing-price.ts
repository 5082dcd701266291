import { and, desc, eq, gt } from 'drizzle-orm';
import { bookPriceCents, priceBookEntryName, sizeKey } from '#shared/rules/records/rental-terms.ts';
import type { LeakNote } from '#shared/schemas/views/money-left.ts';
import { isScrapLoad } from '#shared/values/job-kinds.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { isLive, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import type { Draft } from '#server/features/money/billing/index.ts';
import { priceInForce } from '#server/features/records/prices/index.ts';
import { billedSalesCents, centsAddedBy, linesByRule } from './job-bills.ts';
import type { Figure } from './leak.ts';

const RECENT_JOBS = 2000;

/** The price book's entry for a finished job, as the book is now. */
export function bookTermsOf(db: Db, { job, box }: Draft) {
  const size = priceBookEntryName(job.type, job.dumpsterSize ?? box?.size);
  const { customerId, siteId } = job;
  const materialId = job.materialId ?? (job.type === 'exchange' ? null : box?.materialId);
  return size ? priceInForce(db, { customerId, siteId, size, materialId })?.terms : undefined;
}

/** Some haulers charge for a rental when they take its box away. */
function isPricedOnPickup(db: Db, { id, type, customerId }: JobRow) {
  if (type !== 'drop-off' || !customerId) return false;
  const pickup = db
    .select({ priceCents: jobs.priceCents })
    .from(boxStays)
    .innerJoin(jobs, eq(jobs.id, boxStays.endMoveId))
    .where(and(eq(boxStays.customerId, customerId), eq(boxStays.boxId, id), eq(jobs.type, 'pickup')))
    .get();
  return Boolean(pickup?.priceCents);
}

export function lacksPrice(db: Db, draft: Draft) {
  const { job, box, bill, account } = draft;
  if (job.priceCents !== null || job.status !== 'completed') return false;
  // A pickup's price is its delivery's, and scrap is paid for by its yard.
  if ((job.type === 'pickup' && box) || isScrapLoad(account)) return false;
  if (isPricedOnPickup(db, job)) return false;
  if (!job.reconciledAt) return bill.problems.includes('no-price');
  // Whatever the clerk billed beyond the rules was its price.
  return job.billingMethod !== 'no-charge' && billedSalesCents(job) <= totalCents(linesByRule(draft));
}

type Work = Pick<JobRow, 'type' | 'dumpsterSize' | 'customerId'>;
const workKey = ({ type, dumpsterSize }: Work, customerId?: number | null) =>
  JSON.stringify([type, sizeKey(dumpsterSize), customerId ?? null]);

/** The latest price of each kind of work, for each customer and for any. */
function latestPrices(db: Db) {
  const { type, dumpsterSize, customerId, priceCents } = jobs;
  const recent = db
    .select({ type, dumpsterSize, customerId, priceCents })
    .from(jobs)
    .where(and(isLive, eq(jobs.status, 'completed'), gt(priceCents, 0)))
    .orderBy(desc(jobs.scheduledAt))
    .limit(RECENT_JOBS)
    .all();
  const keysOf = (job: Work) => [workKey(job), workKey(job, job.customerId)];
  return new Map(recent.toReversed().flatMap((job) => keysOf(job).map((key) => [key, job.priceCents])));
}

/** Gives the function that estimates what a job's price, with its fees, would add to its bill. */
export function priceEstimator(db: Db) {
  let latest: ReturnType<typeof latestPrices> | undefined;
  const lastPrice = (key: string) => (latest ??= latestPrices(db)).get(key);

  return (draft: Draft): Figure => {
    const { job } = draft;
    const by = (kind: LeakNote['kind'], priceCents?: number | null): Figure | undefined =>
      priceCents
        ? { cents: centsAddedBy(draft, { priceCents }), notes: [{ kind, amount: toAmount(priceCents) }] }
        : undefined;
    const terms = bookTermsOf(db, draft);
    return (
      by('bookPrice', terms && bookPriceCents(job.type, terms)) ??
      by('customersPrice', job.customerId && lastPrice(workKey(job, job.customerId))) ??
      by('lastPrice', lastPrice(workKey(job))) ?? { cents: null, notes: [{ kind: 'noPriceKnown' }] }
    );
  };
}
