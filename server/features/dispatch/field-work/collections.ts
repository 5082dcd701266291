import { eq, inArray, sql } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import type { CollectionInput, Work } from '#shared/schemas/dispatch/field-work.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import { userIdOf, type Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { conflicts } from '#server/db/schema/conflicts.ts';
import { collections, type CollectionRow } from '#server/db/schema/field-work.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { isOwnCompletion, requireJob, requireUnlocked, saveJob } from '#server/features/work/jobs/index.ts';

const isOfJob = eq(collections.jobId, sql.placeholder('jobId'));

const statements = prepared((db) => ({
  ofJob: db.select().from(collections).where(isOfJob).orderBy(collections.id).prepare(),
  show: db
    .update(collections)
    .set({ isOnJob: sql`${collections.id} is ${sql.placeholder('id')}` })
    .where(isOfJob)
    .prepare(),
}));

export const collectionsOf = (db: Db, jobId: number) => statements(db).ofJob.all({ jobId });

function collectionsOfLostJob(db: Db, jobUuid: string) {
  const itsConflicts = db.select({ id: conflicts.id }).from(conflicts).where(eq(conflicts.jobUuid, jobUuid));
  return db.select().from(collections).where(inArray(collections.conflictId, itsConflicts)).all();
}

const collectionOnJob = (db: Db, jobId: number) => collectionsOf(db, jobId).find(({ isOnJob }) => isOnJob);

function asCorrected(rows: CollectionRow[], row: CollectionRow): CollectionRow {
  const replacement = rows.find(({ replacesId }) => replacesId === row.id);
  return replacement ? asCorrected(rows, replacement) : row;
}

/** The same driver naming the same amount for the same job means the same money, under whichever key it comes. */
export function findCollection(context: Context, job: JobRow | string, work: Work) {
  const { db, actor } = context;
  if (work.kind !== 'complete' || work.collectedCents === undefined) return undefined;
  const rows = typeof job === 'string' ? collectionsOfLostJob(db, job) : collectionsOf(db, job.id);
  const known = rows.findLast(({ driverId, cents }) => driverId === actor.id && cents === work.collectedCents);
  if (!known) return undefined;
  // A correction says nothing of a trip made after it, once the job has been reopened.
  const isRepeat = known.collectedAt === work.at || (typeof job !== 'string' && isOwnCompletion(context, job));
  const isNewTrip = !isRepeat && known.reversedAt !== null && known.reversedAt <= work.at;
  return isNewTrip ? undefined : asCorrected(rows, known);
}

/** The row for the money in a driver's work, if it names any. A lost job is given by its uuid. */
export function recordCollection(context: Context, job: JobRow | string, work: Work, conflictId?: number) {
  if (work.kind !== 'complete' || work.collectedCents === undefined) return undefined;
  const known = typeof job === 'string' ? undefined : job;
  return (
    findCollection(context, job, work) ??
    insertCollection(context, {
      jobId: known?.id,
      conflictId,
      driverId: context.actor.id,
      cents: work.collectedCents,
      method: work.told?.paymentMethod ?? known?.paymentMethod,
      collectedAt: work.at,
    })
  );
}

function insertCollection(context: Context, row: Omit<typeof collections.$inferInsert, 'receivedAt'>) {
  const collection = context.db
    .insert(collections)
    .values({ ...row, receivedAt: context.now.toISOString() })
    .returning()
    .get();
  if (row.jobId) context.hooks.job.collected(context, row.jobId);
  return collection;
}

/** Call it before the job is saved with that amount, or the change would count as a correction. */
export function showOnJob(db: Db, jobId: number, collection: CollectionRow | undefined) {
  statements(db).show.run({ jobId, id: collection?.id ?? null });
}

export function placeLostCollections(context: Context, jobUuid: string, jobId: number) {
  const { db } = context;
  for (const { id } of collectionsOfLostJob(db, jobUuid).filter((row) => row.jobId === null))
    db.update(collections).set({ jobId }).where(eq(collections.id, id)).run();
  context.hooks.job.collected(context, jobId);
}

function reverseAndReplace(context: Context, { id, ...wrong }: CollectionRow, cents: number, isOnJob: boolean) {
  const reversal = { reversedAt: context.now.toISOString(), reversedById: userIdOf(context.actor), isOnJob: false };
  context.db.update(collections).set(reversal).where(eq(collections.id, id)).run();
  insertCollection(context, { ...wrong, cents, isOnJob, replacesId: id });
}

/** Keeps the rows true when a desk changes a job's amount, by whichever route. Imported history has no rows. */
export function followCollectedAmount(context: Context, job: JobRow, before?: JobRow) {
  const cents = job.collectedCents;
  if (cents === (before?.collectedCents ?? null) || (!before && job.importId)) return;

  const shown = collectionOnJob(context.db, job.id);
  if (shown && shown.cents !== cents) reverseAndReplace(context, shown, cents ?? 0, cents !== null);
  if (shown || cents === null) return;

  const { id: jobId, assignedDriverId: driverId, paymentMethod: method } = job;
  // The desk may be copying from a report that it has not accepted.
  const reported = collectionsOf(context.db, jobId).find((row) => !row.reversedAt && row.cents === cents);
  const collectedAt = job.completedAt ?? context.now.toISOString();
  showOnJob(context.db, jobId, reported ?? insertCollection(context, { jobId, driverId, cents, method, collectedAt }));
}

/** With no `replacesId` it enters the job's own amount, where no row has it yet. */
export function correctCollection(context: Context, jobKey: JobKey, { amount: cents, replacesId }: CollectionInput) {
  const { db } = context;
  const job = requireJob(context, jobKey);
  const wrong = collectionsOf(db, job.id).find(({ id }) => id === replacesId);
  if (replacesId && !wrong) throw invalidField('replacesId', 'errors.not_found');
  if (wrong ? wrong.reversedAt : collectionOnJob(db, job.id)) throw new AppError('stale_version');

  const kind = 'collection-corrected';
  if (!wrong || wrong.isOnJob) {
    requireUnlocked(job);
    saveJob(context, job, { collectedCents: cents }, { kind });
  } else if (wrong.cents !== cents) {
    reverseAndReplace(context, wrong, cents, false);
    const change = { before: { collectedCents: wrong.cents }, after: { collectedCents: cents } };
    recordEvent(context, { entity: 'job', entityId: job.id, kind, ...change });
  }
}

/** Money that a job's driver handed in without reporting it. A billed job stays as it is. Gives the collection's id. */
export function enterHandedIn(context: Context, jobId: number, cents: number) {
  const job = requireJob(context, jobId);
  const { assignedDriverId: driverId, paymentMethod: method, completedAt } = job;
  const collectedAt = completedAt ?? context.now.toISOString();
  const collection = insertCollection(context, { jobId, driverId, cents, method, collectedAt });
  const kind = 'collection-corrected';
  if (job.reconciledAt) {
    recordEvent(context, {
      entity: 'job',
      entityId: jobId,
      kind,
      before: { collectedCents: null },
      after: { collectedCents: cents },
    });
  } else {
    showOnJob(context.db, jobId, collection);
    saveJob(context, job, { collectedCents: cents }, { kind });
  }
  return collection.id;
}
