// Approving many customers' jobs at once. Both steps work in slices, so that the other desks carry on.
import { AppError } from '#shared/errors.ts';
import { isBillable } from '#shared/rules/money/draft-bill.ts';
import {
  bulkMethods,
  lookReasons,
  MAX_BULK_JOBS,
  type BulkInput,
  type BulkPreview,
  type BulkQuery,
  type BulkResult,
} from '#shared/schemas/money/billing/bulk-approval.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { inTransaction, type Db } from '#server/db/connection.ts';
import { findJob, jobIdsIn } from '#server/features/work/jobs/index.ts';
import { EVERY_ROW } from '#server/http/paging.ts';
import { gently, inSlices } from '#server/in-slices.ts';
import type { Services } from '#server/services.ts';
import { approveCharges } from './approve-charges.ts';
import { isReadyButForPhoto, judgeJobs, type Verdict } from './judge-jobs.ts';
import { inQueue, queueOrder } from './queue.ts';

const JOBS_JUDGED_AT_ONCE = 25;
const JOBS_NAMED = 6;

/** Between two slices anything may have become of a job. */
function stillWaiting(db: Db, ids: number[]) {
  return ids
    .flatMap((id) => findJob(db, id) ?? [])
    .filter((job) => !job.deletedAt && !job.reconciledAt && isBillable(job));
}

export async function previewBulk(services: Services, context: Context, query: BulkQuery): Promise<BulkPreview> {
  const { db } = context;
  const ids = jobIdsIn(db, inQueue(context, query), queueOrder(query), EVERY_ROW);
  const batches = Map.groupBy(ids, (_id, position) => Math.floor(position / JOBS_JUDGED_AT_ONCE)).values();
  const verdicts: Verdict[] = [];
  await inSlices(
    services,
    batches,
    (batch) => verdicts.push(...judgeJobs(db, stillWaiting(db, batch))),
    undefined,
    gently,
  );

  const counted = lookReasons.filter((reason) => reason !== 'no-photos' || !query.withoutPhotos);
  const isReady = (verdict: Verdict) => verdict.reasons.every((reason) => !counted.includes(reason));
  const ready = verdicts.filter(isReady);
  const taken = ready.slice(0, MAX_BULK_JOBS);
  return {
    jobs: taken.map(({ id, stamp }) => ({ id, stamp })),
    total: toAmount(totalCents(taken)),
    methods: bulkMethods.flatMap((method) => {
      const jobs = taken.filter((verdict) => verdict.method === method);
      return jobs.length > 0 ? { method, jobs: jobs.length, total: toAmount(totalCents(jobs)) } : [];
    }),
    leftOver: ready.length - taken.length,
    needLook: verdicts.length - ready.length,
    reasons: counted.flatMap((reason) => {
      const jobIds = verdicts.filter(({ reasons }) => reasons.includes(reason)).map(({ id }) => id);
      return jobIds.length > 0 ? { reason, jobs: jobIds.length, jobIds: jobIds.slice(0, JOBS_NAMED) } : [];
    }),
    lackOnlyPhoto: verdicts.filter((verdict) => verdict.reasons.length > 0 && isReadyButForPhoto(verdict)).length,
  };
}

/** Each job is judged again. Photos are not: the clerk chose about those when the jobs were shown. */
export async function approveInBulk(services: Services, context: Context, { jobs }: BulkInput): Promise<BulkResult> {
  const { db } = context;
  const approved: Verdict[] = [];
  const skipped: BulkResult['skipped'] = [];

  function approveOne({ id, stamp }: BulkInput['jobs'][number]) {
    const [verdict] = judgeJobs(db, stillWaiting(db, [id]));
    if (!verdict) skipped.push({ id, cause: 'taken' });
    else if (verdict.stamp === stamp && isReadyButForPhoto(verdict) && tryToApprove(context, verdict))
      approved.push(verdict);
    else skipped.push({ id, cause: 'changed' });
  }
  await inSlices(services, jobs, approveOne, (slice) => inTransaction(db, slice), gently);
  return { approved: approved.length, total: toAmount(totalCents(approved)), skipped };
}

/** One job's refusal does not stop the rest. The clerk gets its reason on opening it. */
function tryToApprove(context: Context, { id, method }: Verdict) {
  try {
    inTransaction(context.db, () => approveCharges(context, id, { billingMethod: method }, []));
    return true;
  } catch (error) {
    if (error instanceof AppError) return false;
    throw error;
  }
}
