import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { isReconciled, jobFacts, jobs } from '#server/db/schema/jobs.ts';
import { factsOfJob, wholeJob } from '#server/db/select-jobs.ts';
import { saveJob } from '#server/features/work/jobs/index.ts';
import type { CustomerMerge } from '#server/table-rules.ts';
import { changeBoxes } from './ledger.ts';

/**
 * Where two sites become one, the replay would give each pickup the older box of both. A billed job is first made to
 * name the box that it was billed for, or that box would be billed twice and the other never.
 */
export function mergeStays(context: Context, { fromId, toId, foldedSites }: CustomerMerge) {
  const { db } = context;
  const isOfEither = inArray(boxStays.customerId, [fromId, toId]);
  const joinedSiteIds = new Set([...foldedSites].flat());
  const billed = db
    .select({ job: wholeJob, boxId: boxStays.boxId, siteId: boxStays.siteId })
    .from(boxStays)
    .innerJoin(jobs, eq(jobs.id, boxStays.endMoveId))
    .leftJoin(jobFacts, factsOfJob)
    .where(and(isOfEither, isReconciled, isNull(jobs.boxId)))
    .all();
  for (const { job, boxId, siteId } of billed) if (joinedSiteIds.has(siteId)) saveJob(context, job, { boxId });

  changeBoxes(context, fromId);
  changeBoxes(context, toId);
}
