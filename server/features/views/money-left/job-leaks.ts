// What is wrong with a job's own bill: no price, no weight, or less than the rules gave. The first that applies is its row.
import { and, sql } from 'drizzle-orm';
import { isTicketMissing } from '#shared/values/job-kinds.ts';
import { totalCents } from '#shared/values/money.ts';
import { awaitsBilling } from '#server/db/schema/jobs.ts';
import { isInYard } from '#server/features/dispatch/yard-dumps/index.ts';
import type { Draft } from '#server/features/money/billing/index.ts';
import { servedDuring } from '#server/features/work/jobs/index.ts';
import { draftsWhere, isNotHistory } from './job-bills.ts';
import { aboutJob, lowered, type Leak, type Search } from './leak.ts';
import { lacksPrice, priceEstimator } from './missing-price.ts';
import { lacksWeight, weightEstimator, withDumpDay, type StrayTicket, type Weightless } from './missing-weight.ts';
import { waivedOn } from './waived.ts';

type Others = { listedJobIds: Set<number | undefined>; cashOfJob: Map<number, number>; tickets: Set<StrayTicket> };

export type JobFindings = {
  leaks: Leak[];
  /** What each listed job's bill lacks, whether or not a driver has collected it. */
  lackedCents: Map<number, number>;
  /** Every haul with no weight, also where that changes no bill. */
  weightless: Weightless[];
};

/** What was collected beyond the bill as it stands has paid for what the bill lacks. */
function lessCollected(leak: Leak, { job, bill }: Draft, withDriverCents: number) {
  const beyondBill = (cents: number) => Math.max(0, cents - (job.billedCents ?? totalCents(bill.lines)));
  const withDriver = beyondBill(withDriverCents);
  return lowered(lowered(leak, withDriver, 'lessCash'), beyondBill(job.collectedCents ?? 0) - withDriver, 'lessPaid');
}

export function jobLeaks({ db, from, to }: Search, { listedJobIds, cashOfJob, tickets }: Others) {
  const [estimatePrice, estimateWeight] = [priceEstimator(db), weightEstimator(db, tickets)];

  function leakOf(draft: Draft): Leak | undefined {
    const about = { ...aboutJob(draft.job), isEstimate: true };
    if (lacksPrice(db, draft)) {
      const price = estimatePrice(draft);
      if (draft.job.reconciledAt) price.notes.unshift({ kind: 'billedWithout' });
      if (!lacksWeight(draft)) return { ...about, ...price, kind: 'no-price' };

      const weight = price.cents === null ? undefined : estimateWeight(draft);
      const cents = price.cents === null ? null : price.cents + (weight?.cents ?? 0);
      const notes = [...price.notes, { kind: 'alsoNoWeight' as const }, ...(weight?.notes ?? [])];
      return { ...about, ...weight, cents, notes, kind: 'no-price' };
    }
    const waived = waivedOn(db, draft);
    if (waived) return { ...about, ...waived, isEstimate: false, kind: 'waived' };
    return lacksWeight(draft) ? { ...about, ...estimateWeight(draft), kind: 'no-weight' } : undefined;
  }

  // A job that waits is open whatever its age. One that was billed is a past loss.
  const billedInPeriod = and(sql`jobs.billed_cents is not null`, servedDuring({ from, to }));
  const found: JobFindings = { leaks: [], lackedCents: new Map(), weightless: [] };
  for (const which of [awaitsBilling, billedInPeriod]) {
    for (const draft of draftsWhere(db, and(which, isNotHistory))) {
      const { job } = draft;
      if (isTicketMissing(job)) found.weightless.push(withDumpDay(db, job));
      const leak = listedJobIds.has(job.id) ? undefined : leakOf(draft);
      if (!leak) continue;
      if (job.weightLbs === null && isInYard(db, job.id)) leak.notes.unshift({ kind: 'stillInYard' });
      found.lackedCents.set(job.id, leak.cents ?? 0);
      found.leaks.push(lessCollected(leak, draft, cashOfJob.get(job.id) ?? 0));
    }
  }
  return found;
}
