import { totalCents } from '#shared/rules/money/draft-bill.ts';
import type { LoadPreview, ReclassifyInput } from '#shared/schemas/money/loads.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { withoutSaving, type Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { billLinesOf } from '#server/features/money/billing/index.ts';
import { requireJob } from '#server/features/work/jobs/index.ts';
import { reclassifyLoad } from './reclassify.ts';

function figuresOf(db: Db, job: JobRow) {
  const lines = billLinesOf(db, job);
  return {
    extraTons: toAmount(totalCents(lines.filter(({ kind }) => kind === 'extra-tons'))),
    total: toAmount(totalCents(lines)),
    dumpCost: toAmount(job.dumpCostCents),
  };
}

export function previewLoad(context: Context, key: JobKey, input: ReclassifyInput): LoadPreview {
  const { db } = context;
  return {
    before: figuresOf(db, requireJob(context, key)),
    after: withoutSaving(db, () => figuresOf(db, reclassifyLoad(context, key, input))),
  };
}
