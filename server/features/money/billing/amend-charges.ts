// A reconciled job's bill follows a late weight or extra, on the terms and at the tax rates that it was billed with.
import { AppError } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import { adjustedLines } from '#shared/rules/money/adjusted-bill.ts';
import { taxCentsOf } from '#shared/rules/money/book-items.ts';
import { chargeable, totalCents, workedOutLines, type BillLine } from '#shared/rules/money/draft-bill.ts';
import { baseCentsOf, lineOfKind } from '#shared/rules/money/line-identity.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { requireJob, saveJob } from '#server/features/work/jobs/index.ts';
import { ratesCharged, restateBilledTaxes } from './billed-taxes.ts';
import { approvedLines, replaceApprovedLines } from './charges.ts';
import { draftOf } from './drafts.ts';

function workedOutAsBilled(db: Db, row: JobRow, approved: BillLine[]) {
  const { job, box, account } = draftOf(db, row, row.billingMethod);
  // The box's terms may have changed since.
  const { includedLbs, rateCents } = lineOfKind(approved, 'extra-tons') ?? {};
  const loadTerms = rateCents ? { ...job.loadTerms, includedLbs, centsPerExtraTon: rateCents } : job.loadTerms;
  return chargeable(workedOutLines({ ...job, loadTerms }, box, baseCentsOf(approved)), account);
}

/** `change` writes the weight or the extra. The books are the caller's to bring in line. */
export function amendCharges(context: Context, job: JobRow, change: () => void) {
  const { db } = context;
  const approved = approvedLines(db, job);
  const before = workedOutAsBilled(db, job, approved);
  change();
  const changed = requireJob(context, job.id);
  const after = workedOutAsBilled(db, changed, approved);

  const { lines, kept } = adjustedLines(approved, { before, after }, ratesCharged(db, job, approved));
  const [billedCents, taxCents] = [totalCents(lines), taxCentsOf(lines)];
  if (billedCents < taxCents) throw new AppError('conflict', { reason: 'billing.problems.discountInTheWay' });
  if (billedCents > limits.amountCents) throw new AppError('conflict', { reason: 'validation.amountTooBig' });

  replaceApprovedLines(db, job.id, lines);
  restateBilledTaxes(db, job, lines);
  return { job: saveJob(context, changed, { billedCents, taxCents }, { kind: 'bill-adjusted' }), kept };
}
