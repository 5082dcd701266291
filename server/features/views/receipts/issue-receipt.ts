import { eq } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import { buildReceipt, type Letterhead } from '#shared/rules/views/receipt/build-receipt.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import { inTransaction, type Db } from '#server/db/connection.ts';
import { jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { readSettings } from '#server/db/settings.ts';
import { frozenCharges } from '#server/features/money/billing/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireJob, showJob } from '#server/features/work/jobs/index.ts';

export function readLetterhead(db: Db): Letterhead {
  const { company, timeZone, receipt } = readSettings(db);
  return { company: { ...company, timeZone }, ...receipt };
}

// Not through `saveJob`: a new version would make a colleague's open edit stale, only because of a print.
function markIssued(context: Context, { id }: JobRow) {
  const receiptIssuedAt = context.now.toISOString();
  inTransaction(context.db, () => {
    context.db.update(jobs).set({ receiptIssuedAt }).where(eq(jobs.id, id)).run();
    recordEvent(context, { entity: 'job', entityId: id, kind: 'receipt-issued' });
  });
  return receiptIssuedAt;
}

/** A job's receipt, with what the actor may see. The first one fixes the number for good. */
export function issueReceipt(context: Context, key: JobKey, t: TFunction) {
  const row = requireJob(context, key);
  const job = showJob(context, row);
  const receipt = buildReceipt(t, {
    ...readLetterhead(context.db),
    job,
    charges: job.isReconciled ? frozenCharges(context.db, row).lines : [],
    issuedAt: row.receiptIssuedAt ?? markIssued(context, row),
    printedAt: context.now.toISOString(),
  });
  return { job, receipt };
}
