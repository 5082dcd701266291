import { eq } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import { toChargeLine } from '#shared/rules/money/bill-lines.ts';
import { taxCentsOf } from '#shared/rules/money/book-items.ts';
import {
  chargeable,
  isBillable,
  linesAsSent,
  totalCents,
  workedOutLines,
  type BillLine,
} from '#shared/rules/money/draft-bill.ts';
import { baseCentsOf, lineKey, lineWithKey } from '#shared/rules/money/line-identity.ts';
import { reopenedBill } from '#shared/rules/money/reopened-bill.ts';
import {
  needsReference,
  referenceFields,
  type BillingInput,
  type ReconcileInput,
  type ReconcileTogetherInput,
} from '#shared/schemas/money/billing/billing.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import { toAmount } from '#shared/values/money.ts';
import { systemActor, userIdOf, type Context } from '#server/context.ts';
import { reopenedBills } from '#server/db/schema/billing.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { holdForOffice } from '#server/features/money/extras/index.ts';
import { releaseJob } from '#server/features/money/invoices/index.ts';
import { placePaymentsOf } from '#server/features/money/payments/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireJob, saveJob, showJob } from '#server/features/work/jobs/index.ts';
import { forgetBilledTaxes, keepBilledTaxes } from './billed-taxes.ts';
import { forgetIfUnchanged, rememberAsExported } from './changed-invoices.ts';
import { approvedLines, replaceApprovedLines } from './charges.ts';
import { attachDocuments, type NewDocument } from './documents.ts';
import { draftOf, stampOf, type Draft } from './drafts.ts';
import { postToBooks } from './post-to-books.ts';

export function approveCharges(context: Context, key: JobKey, input: ReconcileInput, documents: NewDocument[]) {
  const job = requireAwaiting(context, key);
  if (input.version !== undefined && input.version !== job.version) throw new AppError('stale_version');
  const draft = draftOf(context.db, job, input.billingMethod);
  if (input.stamp !== undefined && input.stamp !== stampOf(draft)) {
    throw new AppError('conflict', { reason: 'billing.problems.billChanged' });
  }
  const sent = input.billingMethod === 'no-charge' ? undefined : input.lines;
  const lines = sent ? linesAsSent(draft.job, draft.box, draft.account, sent) : draft.bill.lines;
  holdForOffice(context, extrasLeftOut(draft, lines));
  const billed = freeze(context, { job, lines, account: draft.account }, input, documents);
  postToBooks(context, [billed], input);
  return billed;
}

/** A clerk waives an extra by billing it at 0. Lines that lack it were made by someone who had not seen it. */
function extrasLeftOut({ job, bill }: Draft, lines: BillLine[]) {
  const leftOut = bill.lines.filter((line) => line.cents > 0 && !lineWithKey(lines, lineKey(line)));
  return job.extras.filter(({ id }) => leftOut.some(({ extraId }) => extraId === id));
}

/** Puts several jobs of one customer on one bill, as they were worked out: all of them, or none. */
export function approveChargesTogether(context: Context, input: ReconcileTogetherInput, documents: NewDocument[]) {
  const found = input.jobIds.map((key) => requireAwaiting(context, key));
  const jobs = [...new Map(found.map((job) => [job.id, job])).values()];
  if (new Set(jobs.map((job) => job.customerId)).size > 1) throw invalidField('jobIds', 'billing.problems.oneCustomer');

  const bills = jobs.map((job) => {
    const { bill, account } = draftOf(context.db, job, input.billingMethod);
    return { job, lines: bill.lines, account };
  });
  if (input.total !== undefined && input.total !== toAmount(totalCents(bills.flatMap((bill) => bill.lines)))) {
    throw new AppError('conflict', { reason: 'billing.problems.totalChanged' });
  }
  const billed = bills.map((bill) =>
    freeze(context, bill, { ...input, poNumber: bill.job.poNumber ?? input.poNumber }, documents),
  );
  postToBooks(context, billed, input);
  return billed;
}

export function requireAwaiting(context: Context, key: JobKey) {
  const job = requireJob(context, key);
  if (job.reconciledAt) {
    const name = showJob(context, job).reconciledByName ?? systemActor.name;
    throw new AppError('already_reconciled', { values: { id: job.id, name } });
  }
  if (!isBillable(job)) {
    throw new AppError('job_not_billable', { reason: 'billing.problems.notBillable' });
  }
  return job;
}

type Approved = { job: JobRow; lines: BillLine[]; account: Draft['account'] };

function freeze(context: Context, { job, lines, account }: Approved, billing: BillingInput, documents: NewDocument[]) {
  const billedCents = totalCents(lines);
  const taxCents = taxCentsOf(lines);
  if (billedCents < taxCents) throw invalidField('lines', 'billing.problems.discountTooBig');
  if (billedCents > limits.amountCents) throw invalidField('lines', 'validation.amountTooBig');

  const { db } = context;
  replaceApprovedLines(db, job.id, lines);
  keepBilledTaxes(db, job, lines, account);
  db.delete(reopenedBills).where(eq(reopenedBills.jobId, job.id)).run();
  const number = billing.billingMethod === 'invoice' && billing.invoiceNumber;
  const asExported = number ? rememberAsExported(db, number) : [];
  const columns = {
    ...references(billing),
    // The mark of an export belongs to the invoice that it went out on.
    exportedAt: asExported.find(({ jobId }) => jobId === job.id)?.exportedAt ?? null,
    billingMethod: billing.billingMethod,
    poNumber: billing.poNumber ?? undefined,
    reconciliationNotes: billing.notes,
    reconciledAt: context.now.toISOString(),
    reconciledById: userIdOf(context.actor),
    billedCents,
    taxCents,
    documentCount: attachDocuments(context, job, documents),
  };
  const billed = saveJob(context, job, columns, { kind: 'reconciled' });
  if (number) forgetIfUnchanged(db, number);
  return billed;
}

/** A form may send all three. Only the one that belongs to the method is kept. */
function references(billing: BillingInput) {
  const field = needsReference(billing.billingMethod) && referenceFields[billing.billingMethod];
  return {
    invoiceNumber: null,
    creditCardReference: null,
    ticketNumber: null,
    ...(field && { [field]: billing[field] }),
  };
}

/** Unlocks a job and returns it to the queue. Its documents and notes stay, and so do the lines that the clerk typed. */
export function reopenJob(context: Context, key: JobKey, reason: string) {
  const job = requireJob(context, key);
  if (!job.reconciledAt) throw new AppError('conflict', { reason: 'billing.problems.notReconciled' });

  const { db } = context;
  const lines = approvedLines(db, job);
  if (job.invoiceNumber) rememberAsExported(db, job.invoiceNumber);
  // No Charge is a billing method, which is chosen afresh, and no change to the lines.
  if (job.billingMethod !== 'no-charge') {
    const draft = draftOf(db, job, job.billingMethod);
    const workedOut = workedOutLines(draft.job, draft.box, baseCentsOf(lines));
    const bill = reopenedBill(lines, chargeable(workedOut, draft.account));
    db.insert(reopenedBills).values({ jobId: job.id, bill }).run();
  }
  recordEvent(context, {
    entity: 'job',
    entityId: job.id,
    kind: 'billing-reopened',
    before: { lines: lines.map(toChargeLine) },
    after: { reason },
  });
  releaseJob(context, job.id, reason);
  replaceApprovedLines(db, job.id, []);
  forgetBilledTaxes(db, job);
  const reopened = saveJob(context, job, {
    reconciledAt: null,
    reconciledById: null,
    billingMethod: null,
    billedCents: null,
    taxCents: null,
  });
  placePaymentsOf(context, reopened);
  // Without a job that joined it late, an invoice is as it was exported.
  if (job.invoiceNumber) forgetIfUnchanged(db, job.invoiceNumber);
  return reopened;
}
