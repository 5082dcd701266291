import { AppError, invalidField } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import { isBillable, totalCents, type BillLine } from '#shared/rules/money/draft-bill.ts';
import {
  needsReference,
  referenceFields,
  type BillingInput,
  type ChargeLineInput,
  type ReconcileInput,
  type ReconcileTogetherInput,
} from '#shared/schemas/money/billing/billing.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import { toAmount } from '#shared/values/money.ts';
import { systemActor, userIdOf, type Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireJob, saveJob, showJob } from '#server/features/work/jobs/index.ts';
import { chargesOf, draftedLines, replaceApprovedLines } from './charges.ts';
import { attachDocuments, type NewDocument } from './documents.ts';

export function approveCharges(context: Context, key: JobKey, input: ReconcileInput, documents: NewDocument[]) {
  const job = requireAwaiting(context, key);
  if (input.version !== undefined && input.version !== job.version) throw new AppError('stale_version');
  return freeze(context, job, input, linesToBill(context, job, input), documents);
}

/** Puts several jobs of one customer on one bill, as they were worked out: all of them, or none. */
export function approveChargesTogether(context: Context, input: ReconcileTogetherInput, documents: NewDocument[]) {
  const found = input.jobIds.map((key) => requireAwaiting(context, key));
  const jobs = [...new Map(found.map((job) => [job.id, job])).values()];
  if (new Set(jobs.map((job) => job.customerId)).size > 1) throw invalidField('jobIds', 'billing.problems.oneCustomer');

  const bills = jobs.map((job) => ({ job, lines: linesToBill(context, job, input) }));
  if (input.total !== undefined && input.total !== toAmount(totalCents(bills.flatMap((bill) => bill.lines)))) {
    throw new AppError('conflict', { reason: 'billing.problems.totalChanged' });
  }
  return bills.map(({ job, lines }) => freeze(context, job, input, lines, documents));
}

function requireAwaiting(context: Context, key: JobKey) {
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

function linesToBill(
  context: Context,
  job: JobRow,
  { billingMethod, lines }: BillingInput & Pick<ReconcileInput, 'lines'>,
) {
  const drafted = draftedLines(context.db, job, billingMethod);
  return lines && billingMethod !== 'no-charge' ? lines.map((line) => withFigures(line, drafted)) : drafted;
}

/** A line keeps its arithmetic for as long as its amount is the one that was worked out. */
function withFigures({ kind, cents, description }: ChargeLineInput, drafted: BillLine[]): BillLine {
  const unchanged = drafted.find((line) => line.kind === kind && line.cents === cents);
  return { ...unchanged, kind, cents, ...(description && { description }) };
}

function freeze(context: Context, job: JobRow, billing: BillingInput, lines: BillLine[], documents: NewDocument[]) {
  const billedCents = totalCents(lines);
  const taxCents = totalCents(lines.filter((line) => line.kind === 'tax'));
  if (billedCents < taxCents) throw invalidField('lines', 'billing.problems.discountTooBig');
  if (billedCents > limits.amountCents) throw invalidField('lines', 'validation.amountTooBig');

  replaceApprovedLines(context.db, job.id, lines);
  const columns = {
    ...references(billing),
    billingMethod: billing.billingMethod,
    reconciliationNotes: billing.notes,
    reconciledAt: context.now.toISOString(),
    reconciledById: userIdOf(context.actor),
    billedCents,
    taxCents,
    documentCount: attachDocuments(context, job, documents),
  };
  return saveJob(context, job, columns, { kind: 'reconciled' });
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

/** Unlocks a job and returns it to the queue. Its documents and notes stay, and so does the mark of an export. */
export function reopenJob(context: Context, key: JobKey, reason: string) {
  const job = requireJob(context, key);
  if (!job.reconciledAt) throw new AppError('conflict', { reason: 'billing.problems.notReconciled' });

  const { lines } = chargesOf(context.db, job);
  recordEvent(context, {
    entity: 'job',
    entityId: job.id,
    kind: 'billing-reopened',
    before: { lines },
    after: { reason },
  });
  replaceApprovedLines(context.db, job.id, []);
  return saveJob(context, job, {
    reconciledAt: null,
    reconciledById: null,
    billingMethod: null,
    billedCents: null,
    taxCents: null,
  });
}
