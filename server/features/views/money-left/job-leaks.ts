// What is wrong with a job's own bill: no price, no weight, or less than the rules gave. The first that applies is its row.
import { and, sql } from 'drizzle-orm';
import { totalCents } from '#shared/values/money.ts';
import { awaitsBilling } from '#server/db/schema/jobs.ts';
import type { Draft } from '#server/features/money/billing/index.ts';
import { servedDuring } from '#server/features/work/jobs/index.ts';
import { draftsWhere, isNotHistory } from './job-bills.ts';
import { aboutJob, lowered, type Leak, type Search } from './leak.ts';
import { lacksPrice, priceEstimator } from './missing-price.ts';
import { lacksWeight, weightEstimator, type StrayTicket } from './missing-weight.ts';
import { waivedOn } from './waived.ts';

type Others = { listedJobIds: Set<number | undefined>; cashOfJob: Map<number, number>; tickets: Set<StrayTicket> };

export function jobLeaks({ db, from, to }: Search, { listedJobIds, cashOfJob, tickets }: Others) {
  const [estimatePrice, estimateWeight] = [priceEstimator(db), weightEstimator(db, tickets)];

  function leakOf(draft: Draft): Leak | undefined {
    const about = { ...aboutJob(draft.job), isEstimate: true };
    if (lacksPrice(draft)) {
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
  const leaks: Leak[] = [];
  for (const which of [awaitsBilling, billedInPeriod]) {
    for (const draft of draftsWhere(db, and(which, isNotHistory))) {
      const { job, bill } = draft;
      const leak = listedJobIds.has(job.id) ? undefined : leakOf(draft);
      // Cash beyond the bill as it stands has paid for what the bill lacks.
      const surplus = (cashOfJob.get(job.id) ?? 0) - (job.billedCents ?? totalCents(bill.lines));
      if (leak) leaks.push(lowered(leak, surplus, 'lessCash'));
    }
  }
  return leaks;
}
