// Which waiting jobs can be approved unseen, by which method, and why the others need a look.
import { hash } from 'node:crypto';
import type { bulkMethods, LookReason } from '#shared/schemas/money/billing/bulk-approval.ts';
import { isScrapLoad } from '#shared/values/job-kinds.ts';
import { totalCents } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { jobsWithLateWork } from '#server/features/dispatch/conflicts/index.ts';
import { isInYard } from '#server/features/dispatch/yard-dumps/index.ts';
import { isInvoicingOn } from '#server/features/money/books/index.ts';
import { sameTicketsFor } from '#server/features/money/dump-costs/index.ts';
import { waitingOn } from '#server/features/money/extras/index.ts';
import { moneyBehind } from '#server/features/money/payments/index.ts';
import { chargeFactsFor } from '#server/features/work/jobs/index.ts';
import { drafterFor, stampOf } from './drafts.ts';
import { warningsOf } from './warnings.ts';

export type Verdict = {
  id: number;
  method: (typeof bulkMethods)[number];
  cents: number;
  reasons: LookReason[];
  stamp: string;
};

const gaps = ['no-price', 'no-dry-run-fee', 'no-weight', 'no-photos'] as const;

/** Money that nobody reported is never assumed, and too much of it may be a slip of the driver's finger. */
function moneyReason(job: JobRow, method: Verdict['method'], cents: number, paidCents: number): LookReason | undefined {
  if (isScrapLoad(job)) return 'needs-reference';
  if (paidCents > cents) return 'overpaid';
  if (method === 'account') return job.customerId ? undefined : 'no-customer';
  if (paidCents === cents) return undefined;
  if (paidCents > 0) return 'short';
  return job.paymentMethod === 'credit-card' || job.paymentMethod === 'bill-account' ? 'needs-reference' : 'unpaid';
}

export function judgeJobs(db: Db, jobs: JobRow[]): Verdict[] {
  const ids = jobs.map(({ id }) => id);
  const [draftOf, factsOf, sameTicketAs] = [drafterFor(db, ids), chargeFactsFor(db, jobs), sameTicketsFor(db, ids)];
  const withLateWork = new Set(jobsWithLateWork(db).map(({ jobId }) => jobId));
  const isOn = isInvoicingOn(db);

  return jobs.map((job) => {
    const draft = draftOf(job, factsOf(job));
    const method = isOn && job.paymentMethod === 'bill-account' ? 'account' : 'paid';
    const [cents, paidCents] = [totalCents(draft.bill.lines), moneyBehind(db, job).cents];
    const found: (LookReason | false | undefined)[] = [
      withLateWork.has(job.id) && 'late-work',
      waitingOn(db, job.id).length > 0 && 'late-extra',
      Boolean(draft.job.reopened) && 'reopened',
      ...gaps
        .filter((gap) => draft.bill.problems.includes(gap))
        .map((gap) => (gap === 'no-weight' && isInYard(db, job.id) ? 'in-yard' : gap)),
      ...warningsOf(db, draft, sameTicketAs(job)).map(({ kind }) => kind),
      moneyReason(job, method, cents, paidCents),
    ];
    const reasons = found.filter((reason) => typeof reason === 'string');
    const basis = [stampOf(draft), job.customerId, method, isOn, cents, paidCents];
    return { id: job.id, method, cents, reasons, stamp: hash('sha1', JSON.stringify(basis), 'base64url') };
  });
}

export const isReadyButForPhoto = ({ reasons }: Verdict) => reasons.every((reason) => reason === 'no-photos');
