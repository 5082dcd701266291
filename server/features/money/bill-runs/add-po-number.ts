import { invalidField } from '#shared/errors.ts';
import type { PoNumberInput } from '#shared/schemas/money/bill-runs.ts';
import type { Context } from '#server/context.ts';
import { requireJob, saveJob } from '#server/features/work/jobs/index.ts';
import { success } from '#server/http/reply.ts';

/** A PO changes no amount, so an approved job takes one without being reopened. An issued invoice keeps its words. */
export function addPoNumber(context: Context, { jobIds, poNumber }: PoNumberInput) {
  for (const key of jobIds) {
    const job = requireJob(context, key);
    if (job.poNumber && job.poNumber !== poNumber) {
      throw invalidField('poNumber', { key: 'billRuns.hasPo', values: { id: job.id, poNumber: job.poNumber } });
    }
    saveJob(context, job, { poNumber });
  }
  return success;
}
