// An extra that its job cannot take waits for the office, which bills it or waives it.
import { and, eq } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { isNeverBilled } from '#shared/rules/money/draft-bill.ts';
import type { LateExtraChoices } from '#shared/schemas/money/extras.ts';
import { percentOf } from '#shared/values/percent.ts';
import { userIdOf, type Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { lateExtras, type ExtraRow, type LateExtraRow } from '#server/db/schema/extras.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { requireFeeToAdd } from '#server/features/records/fees/index.ts';
import { findJob, requireUnlocked, touchJob } from '#server/features/work/jobs/index.ts';
import { findExtraOnJob, putOnJob, takeOffJob, tellTimeline } from './store-extras.ts';

export type LateExtra = Omit<LateExtraRow, 'id' | 'jobSummary' | 'status' | 'settledAt' | 'settledById'> & {
  jobSummary?: string | null;
};

export const isWaiting = eq(lateExtras.status, 'waiting');

/** No bill will be made for it, unless the office changes it again. */
export const getsNoBill = (job: JobRow) => job.deletedAt !== null || isNeverBilled(job);

export const takesExtras = (job: JobRow) => !job.reconciledAt && !getsNoBill(job);

/** Also one that has been settled. */
export const findLateExtra = (db: Db, uuid: string) =>
  db.select().from(lateExtras).where(eq(lateExtras.uuid, uuid)).get();

export const findWaiting = (db: Db, id: number) =>
  db
    .select()
    .from(lateExtras)
    .where(and(eq(lateExtras.id, id), isWaiting))
    .get();

export const waitingOn = (db: Db, jobId: number) =>
  db
    .select()
    .from(lateExtras)
    .where(and(eq(lateExtras.jobId, jobId), isWaiting))
    .orderBy(lateExtras.id)
    .all();

/** Holds the last word on an extra, and says whether that leaves the office something new to decide. */
export function keepForOffice(context: Context, extra: LateExtra, occurredAt?: string) {
  const { db } = context;
  const { uuid, jobId, jobSummary, feeId, name, cents, percent, quantity, addedById, addedAt } = extra;
  const known = findLateExtra(db, uuid);
  const waiting = known?.status === 'waiting' ? known : undefined;
  if (quantity === waiting?.quantity) return false;
  if (quantity === (findExtraOnJob(db, uuid)?.quantity ?? 0)) {
    if (waiting) settle(context, waiting, 'withdrawn');
    if (waiting && jobId)
      tellTimeline(
        context,
        jobId,
        quantity ? 'extra-changed' : 'extra-removed',
        quantity ? extra : waiting,
        occurredAt,
      );
    return false;
  }

  const columns = { jobId, feeId, name, cents, percent, quantity, settledAt: null, settledById: null };
  db.insert(lateExtras)
    .values({ ...columns, uuid, jobSummary, addedById, addedAt })
    .onConflictDoUpdate({ target: lateExtras.uuid, set: { ...columns, status: 'waiting' } })
    .run();
  if (jobId) tellTimeline(context, jobId, 'extra-late', extra, occurredAt);
  return true;
}

/** Takes extras off a job that will not bill them. */
export function holdForOffice(context: Context, held: ExtraRow[]) {
  for (const extra of held) {
    takeOffJob(context, extra);
    keepForOffice(context, extra);
  }
}

function settle({ db, actor, now }: Context, { id }: LateExtraRow, status: LateExtraRow['status']) {
  const columns = { status, settledAt: now.toISOString(), settledById: userIdOf(actor) };
  db.update(lateExtras).set(columns).where(eq(lateExtras.id, id)).run();
}

export function admit(context: Context, jobId: number, late: LateExtraRow & { feeId: number }) {
  const isBooked = findExtraOnJob(context.db, late.uuid)?.isBooked ?? false;
  putOnJob(context, jobId, { ...late, isBooked });
  settle(context, late, 'accepted');
}

function requireWaiting(db: Db, id: number) {
  const late = findWaiting(db, id);
  if (!late) throw new AppError('already_settled', { reason: 'extras.problems.settled' });
  return late;
}

/** Puts a late extra on a job that can take it. Reopening its own job does that without this call. */
export function acceptLateExtra(context: Context, id: number, choices: LateExtraChoices) {
  const { db } = context;
  const late = requireWaiting(db, id);
  const job = requireTarget(db, late, choices.jobId ?? late.jobId);
  const { feeId } = late;
  const fee = feeId === null ? requireFeeToAdd(db, choices.feeId, 'feeId') : { feeId };

  admit(context, job.id, asPricedOn(db, job, { ...late, ...fee }));
  if (late.jobId && late.jobId !== job.id)
    tellTimeline(context, late.jobId, 'extra-moved', { ...late, toJobId: job.id });
  return touchJob(context, job);
}

/** Puts a late extra on its own job, whose bill is the caller's to adjust. */
export function admitToBilledJob(context: Context, id: number, job: JobRow) {
  const late = requireWaiting(context.db, id);
  const { feeId } = late;
  if (late.jobId !== job.id || feeId === null) throw invalidField('lateExtraId', 'extras.problems.notForAdjusting');
  admit(context, job.id, { ...late, feeId });
  touchJob(context, job);
}

/** A percent is of its own job's price. Taken of another's, such as a pickup at $0, it would come to something else. */
function asPricedOn<Late extends LateExtraRow>(db: Db, target: JobRow, late: Late): Late {
  const own = late.jobId && late.jobId !== target.id ? findJob(db, late.jobId) : undefined;
  if (late.percent === null || !own?.priceCents) return late;
  return { ...late, cents: percentOf(own.priceCents, late.percent), percent: null };
}

function requireTarget(db: Db, late: LateExtraRow, jobId: number | null) {
  if (!jobId) throw invalidField('jobId', 'validation.required');
  const job = findJob(db, jobId);
  if (!job || job.deletedAt) throw invalidField('jobId', 'errors.job_not_found');
  if (jobId !== late.jobId && findExtraOnJob(db, late.uuid))
    throw invalidField('jobId', 'extras.problems.isCorrection');
  requireUnlocked(job);
  if (getsNoBill(job)) throw invalidField('jobId', 'extras.problems.getsNoBill');
  return job;
}

/** The job's bill stays as it is. */
export function waiveLateExtra(context: Context, id: number) {
  const late = requireWaiting(context.db, id);
  settle(context, late, 'waived');
  if (late.jobId) tellTimeline(context, late.jobId, 'extra-waived', late);
}
