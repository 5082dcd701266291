import { AppError } from '#shared/errors.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireJob, saveJob } from '#server/features/work/jobs/index.ts';
import { chargesOf, replaceApprovedLines } from './charges.ts';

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
