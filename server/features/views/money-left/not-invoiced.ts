// Approved jobs that their customer's bill run should have invoiced by now.
import { and, inArray } from 'drizzle-orm';
import { lastDayToInvoice } from '#shared/rules/views/invoice-deadline.ts';
import { dayAt, latestOf } from '#shared/values/dates.ts';
import { totalCents } from '#shared/values/money.ts';
import { bookItems, isWaitingItem } from '#server/db/schema/books.ts';
import { moneyBehind } from '#server/features/money/payments/index.ts';
import { accountOf } from '#server/features/records/customers/index.ts';
import { findJob } from '#server/features/work/jobs/index.ts';
import { aboutJob, lowered, type Findings, type Leak, type Search } from './leak.ts';

export function notInvoiced({ db, today, timeZone }: Search, cashOfJob: Map<number, number>): Findings {
  const { jobId, customerId, kind, day, cents } = bookItems;
  const waiting = db
    .select({ jobId, customerId, kind, day, cents })
    .from(bookItems)
    .where(and(isWaitingItem, inArray(kind, ['job', 'adjustment'])))
    .all();

  const found: Findings = { leaks: [], covered: [] };
  for (const [id, ofCustomer] of Map.groupBy(waiting, (item) => item.customerId)) {
    const { billingCycle } = accountOf(db, id);
    const isLate = (since: string) => lastDayToInvoice(billingCycle, since) < today;

    for (const items of Map.groupBy(ofCustomer, (item) => item.jobId).values()) {
      const job = items[0]?.jobId && isLate(items[0].day) ? findJob(db, items[0].jobId) : undefined;
      if (!job?.reconciledAt) continue;
      // An adjustment has its job's day of service, and was the last thing that changed the job.
      const waitsSince = items.some((item) => item.kind === 'job') ? job.reconciledAt : job.updatedAt;
      const since = latestOf(dayAt(waitsSince, timeZone), job.serviceDate ?? '');
      const owed = totalCents(items);
      if (!isLate(since) || owed <= 0) continue;

      const whole: Leak = {
        ...aboutJob(job),
        kind: 'not-invoiced',
        cents: owed,
        isEstimate: false,
        notes: [{ kind: 'waits', day: since }],
      };
      const paid = moneyBehind(db, job).cents;
      const withDriver = Math.min(paid, cashOfJob.get(job.id) ?? 0);
      const leak = lowered(lowered(whole, withDriver, 'lessCash'), paid - withDriver, 'lessPaid');
      if (leak.cents) found.leaks.push(leak);
      else if (withDriver > 0) found.covered.push({ kind: leak.kind, cents: Math.min(owed, withDriver) });
    }
  }
  return found;
}
