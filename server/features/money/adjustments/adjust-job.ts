// A weight or an extra that comes after its job is in the books changes the bill without reopening it.
import { AppError, invalidField } from '#shared/errors.ts';
import { chargeBetween } from '#shared/rules/money/adjusted-bill.ts';
import { toChargeLine } from '#shared/rules/money/bill-lines.ts';
import type { Adjustment, AdjustmentInput } from '#shared/schemas/money/adjustments.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import { weightRule } from '#shared/values/job-kinds.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { withoutSaving } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { takeLateWeight } from '#server/features/dispatch/conflicts/index.ts';
import { amendCharges, approvedCharge } from '#server/features/money/billing/index.ts';
import { owedItemOf } from '#server/features/money/books/index.ts';
import { admitToBilledJob } from '#server/features/money/extras/index.ts';
import { findCustomer, restoreCustomer } from '#server/features/records/customers/index.ts';
import { requireJob, saveJob } from '#server/features/work/jobs/index.ts';
import { invoiceWaitingItems, postDifference, waitingItemsOfJob } from './post-difference.ts';

export const takesWeight = ({ status, type }: JobRow) => status === 'completed' && weightRule(type) !== 'none';

function applySource(context: Context, job: JobRow, source: AdjustmentInput) {
  const { weight: weightLbs, scaleTicketNumber, lateExtraId, conflictId } = source;
  if (lateExtraId) admitToBilledJob(context, lateExtraId, job);
  else if (!takesWeight(job)) throw invalidField('weight', 'adjustments.problems.notWeighed');
  else if (conflictId) takeLateWeight(context, conflictId, job);
  else saveJob(context, job, { weightLbs, scaleTicketNumber: scaleTicketNumber ?? undefined });
}

/** `weight` is in pounds. */
export function adjustJob(context: Context, key: JobKey, input: AdjustmentInput): Adjustment {
  const { db } = context;
  const before = requireJob(context, key);
  const own = owedItemOf(db, before.id);
  if (!own) throw new AppError('conflict', { reason: 'adjustments.problems.notInBooks' });
  const [billed, wasWaiting] = [approvedCharge(db, before), waitingItemsOfJob(db, before.id).length > 0];

  const { job, kept } = amendCharges(context, before, () => applySource(context, before, input));
  const { lines } = chargeBetween([billed], approvedCharge(db, job));
  const difference = toAmount(totalCents(lines));
  if (input.difference !== undefined && input.difference !== difference) {
    throw new AppError('conflict', { reason: 'adjustments.problems.differenceChanged' });
  }

  // The difference may wait for an invoice, and nobody may owe unseen.
  if (lines.length > 0 && !findCustomer(db, own.customerId)) restoreCustomer(context, own.customerId);
  const note = lines.length > 0 ? postDifference(context, job, own) : undefined;
  const invoice = !note && input.invoiceNow ? invoiceWaitingItems(context, job, own) : undefined;
  const entry = note ?? invoice;
  const unissued = lines.length === 0 ? 'none' : wasWaiting ? 'amends' : 'waits';
  return {
    jobId: job.id,
    lines: lines.map(toChargeLine),
    difference,
    total: toAmount(job.billedCents ?? 0),
    keptLines: kept.map(toChargeLine),
    effect: note ? 'credited' : invoice ? 'invoiced' : unissued,
    waiting: toAmount(totalCents(waitingItemsOfJob(db, job.id))),
    entry: entry ? { id: entry.id, kind: entry.kind, number: entry.number } : null,
  };
}

export function previewAdjustment(context: Context, key: JobKey, input: AdjustmentInput): Adjustment {
  return { ...withoutSaving(context.db, () => adjustJob(context, key, input)), entry: null };
}
