// Customers whose loads of the period cost more at the dump than they were charged, each load with its delivery's price.
import { and, eq, sql } from 'drizzle-orm';
import { areSameTerms } from '#shared/rules/records/price-changes.ts';
import { bookPriceCents } from '#shared/rules/records/rental-terms.ts';
import { bringsABox, weightRule } from '#shared/values/job-kinds.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { bookItems } from '#server/db/schema/books.ts';
import { jobs, revenueCents } from '#server/db/schema/jobs.ts';
import { approvedLines, type Draft } from '#server/features/money/billing/index.ts';
import { rentItemsDue } from '#server/features/money/rents/index.ts';
import { findCustomer } from '#server/features/records/customers/index.ts';
import {
  bookSumsBy,
  centsForBoxLeftBy,
  hauled,
  joinDelivery,
  served,
  type BookSums,
} from '#server/features/views/reports/index.ts';
import { servedDuring } from '#server/features/work/jobs/index.ts';
import { draftsWhere, hasIdIn, isNotHistory, isOverage, linesByRule, withoutTax } from './job-bills.ts';
import type { JobFindings } from './job-leaks.ts';
import { lowered, type Findings, type Leak, type Search } from './leak.ts';
import { bookTermsOf } from './missing-price.ts';

/** Those who lose by what has been billed so far. Only their jobs are worked out one by one. */
const suspects = ({ db, from, to }: Search) =>
  db
    .values<[number]>(
      sql`select jobs.customer_id from jobs indexed by jobs_served ${joinDelivery}
      where ${served({ from, to })} and ${isNotHistory} and jobs.customer_id is not null group by 1
      having total(jobs.dump_cost_cents) filter (where ${hauled})
        > total(${revenueCents}) - total(${centsForBoxLeftBy('jobs')}) + total(${centsForBoxLeftBy('delivery')})`,
    )
    .flat();

/** A job with the delivery of the box that it took away. */
type Work = { draft: Draft; delivery?: Draft };

const takesBoxAway = ({ job }: Draft) => job.type === 'pickup' || job.type === 'exchange';
const isHaul = ({ job }: Draft) => job.status === 'completed' && weightRule(job.type) !== 'none';

function workOf({ db, from, to }: Search, customerId: number): Work[] {
  const drafts = [...draftsWhere(db, and(eq(jobs.customerId, customerId), servedDuring({ from, to }), isNotHistory))];
  const boxIdOf = (draft: Draft) => (takesBoxAway(draft) && draft.box?.boxId) || 0;
  const deliveries = [...draftsWhere(db, hasIdIn(drafts.map(boxIdOf)))].filter(({ job }) => bringsABox(job.type));
  const byId = new Map(deliveries.map((delivery) => [delivery.job.id, delivery]));
  return drafts.map((draft) => ({ draft, delivery: byId.get(boxIdOf(draft)) }));
}

/** A job's charges before tax: for the box that it left, and the rest. */
function chargesOf(
  db: Db,
  draft: Draft,
  lines = draft.job.reconciledAt ? approvedLines(db, draft.job) : draft.bill.lines,
) {
  const { type, status } = draft.job;
  const cents = totalCents(withoutTax(lines));
  const leavesBox = status === 'completed' && bringsABox(type);
  const forBox = leavesBox ? Math.max(0, cents - totalCents(lines.filter(isOverage))) : 0;
  return { forBox, own: cents - forBox };
}

const paidFor = (db: Db, { draft, delivery }: Work) =>
  chargesOf(db, draft).own + (delivery ? chargesOf(db, delivery).forBox : 0);

const jobThatSold = ({ draft, delivery }: Work) => delivery ?? draft;

/** The same work at the price book's entry, where that has changed since the work was sold. */
function paidAtTodaysPrices(db: Db, work: Work) {
  const sold = jobThatSold(work);
  const terms = isHaul(work.draft) && bookTermsOf(db, sold);
  if (!terms || areSameTerms({ ...terms, ...sold.job.typedTerms }, sold.job.terms)) return paidFor(db, work);

  const priceCents = bookPriceCents(sold.job.type, terms);
  const { includedLbs, centsPerExtraTon } = terms;
  const own = { loadTerms: { includedLbs, centsPerExtraTon }, ...(!work.delivery && { priceCents }) };
  const forBox = work.delivery ? chargesOf(db, sold, linesByRule(sold, { priceCents })).forBox : 0;
  return chargesOf(db, work.draft, linesByRule(work.draft, own)).own + forBox;
}

/** Rent and the like, whether it is invoiced yet or not. */
function chargedBesideJobs({ db, from, to }: Search, customerId: number, invoiced?: BookSums) {
  const due = rentItemsDue(db, customerId, { through: to }).items.filter(({ day }) => day >= from);
  const dueCents = totalCents(due.flatMap(({ lines }) => withoutTax(lines)));
  return dueCents + (invoiced ? invoiced.rentCents + invoiced.otherCents + invoiced.creditCents : 0);
}

export function losingCustomers(search: Search, ofJobs: JobFindings): Findings {
  const { db } = search;
  const lacked = (jobId: number) => ofJobs.lackedCents.get(jobId) ?? 0;
  const estimated = new Set(ofJobs.leaks.filter(({ isEstimate }) => isEstimate).map(({ job }) => job?.id));
  const sums = db.all<BookSums & { part: number }>(bookSumsBy(sql`${bookItems.customerId}`, search));
  const invoicedOf = new Map(sums.map((row) => [row.part, row]));

  /** Nobody knows what was paid for a box with no delivery on record, or for work whose price cannot be guessed. */
  function isKnown(work: Work) {
    const { job } = jobThatSold(work);
    if (!isHaul(work.draft)) return true;
    if (work.draft.job.type === 'pickup' && work.draft.job.priceCents) return true;
    if (!work.delivery && takesBoxAway(work.draft)) return false;
    return job.priceCents !== null || Boolean(job.billedCents) || lacked(job.id) > 0;
  }

  const found: Findings = { leaks: [], covered: [] };
  for (const customerId of suspects(search).filter((id) => findCustomer(db, id))) {
    const work = workOf(search, customerId).filter(isKnown);
    const sum = (centsOf: (each: Work) => number) => work.reduce((total, each) => total + centsOf(each), 0);
    const loads = work.filter(({ draft }) => isHaul(draft) && draft.job.dumpCostCents);
    const cost = loads.reduce((total, { draft }) => total + (draft.job.dumpCostCents ?? 0), 0);
    const forJobs = sum((each) => paidFor(db, each));
    if (cost <= forJobs) continue;
    const beside = chargedBesideJobs(search, customerId, invoicedOf.get(customerId));
    // A new price is the cure, though it cannot undo the past.
    const atTodaysPrices = sum((each) => paidAtTodaysPrices(db, each));
    if (cost <= beside + Math.max(forJobs, atTodaysPrices)) continue;

    const billedJobs = loads.flatMap(({ draft, delivery }) => [draft.job, delivery?.job ?? draft.job]);
    const ids = [...new Set(billedJobs.map(({ id }) => id))];
    const isUnbilled = billedJobs.some((job) => !job.reconciledAt);
    const loss: Leak = {
      kind: 'losing-customer',
      key: `customer-${customerId}`,
      customerId,
      cents: cost - forJobs - beside,
      // What is left once an estimate is taken off is an estimate too.
      isEstimate: isUnbilled || ids.some((id) => estimated.has(id)),
      notes: [
        { kind: 'loss', count: loads.length, amount: toAmount(forJobs + beside), against: toAmount(cost) },
        ...(isUnbilled ? [{ kind: 'notBilledYet' as const }] : []),
      ],
    };
    const counted = ids.reduce((total, id) => total + lacked(id), 0);
    const leak = lowered(loss, counted, 'lessCounted');
    if (leak.cents) found.leaks.push(leak);
    else found.covered.push({ kind: loss.kind, cents: loss.cents ?? 0 });
  }
  return found;
}
