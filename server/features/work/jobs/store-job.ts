import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { differences, sentFields } from '#server/db/changes.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { rowInserter } from '#server/db/row-inserter.ts';
import { jobAssignments, jobFacts, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { factColumns } from '#server/db/select-jobs.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { placeSiteOfJob } from '#server/features/records/addresses/index.ts';
import { findCustomer } from '#server/features/records/customers/index.ts';
import { sizeOnCompletion } from './filled-in-size.ts';
import { findJob, requireJob, requireUnlocked } from './find-job.ts';
import { deskMark } from './own-desk.ts';
import { followPlannedDump } from './planned-dump.ts';
import { pricingColumns } from './pricing-columns.ts';
import { indexJob } from './search-index.ts';

// Every write to a job goes through here, so that nothing which follows from it can be forgotten.

export type JobColumns = Partial<Omit<JobRow, 'id' | 'version' | 'createdAt' | 'updatedAt'>> & {
  /** Kept in the job's event, not in its row. */
  filledInSize?: string | null;
};
type NewJob = JobColumns & Pick<JobRow, 'type' | 'scheduledAt'>;

/** How the change shows in the job's timeline. */
type TimelineEntry = { kind?: string; occurredAt?: string };

const insertRow = prepared((db) => rowInserter(db, jobs));

export function insertJob(context: Context, columns: NewJob, { kind = 'created', occurredAt }: TimelineEntry = {}) {
  const createdAt = context.now.toISOString();
  const booked = { ...columns, ...pricingColumns(context, columns, columns) };
  const row = {
    uuid: randomUUID(),
    ...booked,
    ...derivedColumns(context, booked, columns),
    createdAt,
    updatedAt: createdAt,
  };
  const id = insertRow(context.db)(row);
  saveFacts(context.db, id, row);
  const job = findJob(context.db, id);
  if (!job) throw new AppError('job_not_found');
  recordEvent(context, { entity: 'job', entityId: job.id, kind, occurredAt, after: booked });
  afterWrite(context, job);
  return job;
}

/** Applies the changes that differ from the job. Undefined leaves a column as it is; null clears it. */
export function saveJob(
  context: Context,
  before: JobRow,
  changes: JobColumns,
  { kind = 'updated', occurredAt }: TimelineEntry = {},
) {
  const sent = { ...before, ...sentFields(changes) };
  const fitted = sent.completedAt && !before.completedAt ? sizeOnCompletion(context.db, sent, before) : {};
  const { filledInSize, ...wanted } = { ...sent, ...fitted };
  const changed = differences(before, {
    ...wanted,
    ...pricingColumns(context, wanted, changes, before),
    ...derivedColumns(context, wanted, changes, before),
  });
  if (!changed) return before;

  const columns = { ...changed.after, version: before.version + 1, updatedAt: context.now.toISOString() };
  context.db.update(jobs).set(columns).where(eq(jobs.id, before.id)).run();
  saveFacts(context.db, before.id, columns);
  const job = { ...before, ...columns };
  const after = { ...changed.after, filledInSize, ...deskMark(context.actor) };
  recordEvent(context, { entity: 'job', entityId: job.id, kind, occurredAt, ...changed, after });
  afterWrite(context, job, before);
  return job;
}

/** Gives a job a new version when its bill has changed and its row has not, as with an extra. */
export function touchJob({ db, now }: Context, job: JobRow): JobRow {
  const columns = { version: job.version + 1, updatedAt: now.toISOString() };
  db.update(jobs).set(columns).where(eq(jobs.id, job.id)).run();
  return { ...job, ...columns };
}

function saveFacts(db: Db, jobId: number, columns: JobColumns) {
  const sent = Object.entries(sentFields(columns)).filter(([column]) => column in factColumns);
  if (sent.length === 0) return;
  const facts = Object.fromEntries(sent);
  db.insert(jobFacts)
    .values({ jobId, ...facts })
    .onConflictDoUpdate({ target: jobFacts.jobId, set: facts })
    .run();
}

function derivedColumns({ db, hooks, timeZone }: Context, job: NewJob, sent: JobColumns, before?: JobRow): JobColumns {
  const derived: JobColumns = {
    ...hooks.job.derivedColumns(db, job, sent, before),
    ...followPlannedDump(db, job, sent, before),
  };
  if (job.customerId !== before?.customerId) {
    derived.customerSortKey = (job.customerId && findCustomer(db, job.customerId)?.nameKey) || '';
  }

  if (before?.outcome === 'dry-run' && !job.outcome) {
    // They belong to the dry run's report, and must not pass for those of whoever finishes the job.
    derived.completionNotes = sent.completionNotes ?? null;
    derived.gpsComplete = sent.gpsComplete ?? null;
  }

  const servedAt = servedAtOf(job);
  if (!before || servedAt !== servedAtOf(before)) derived.serviceDate = servedAt ? dayAt(servedAt, timeZone) : null;
  return derived;
}

const servedAtOf = (job: NewJob) => (job.outcome === 'dry-run' ? job.cancelledAt : job.completedAt);

function afterWrite(context: Context, job: JobRow, before?: JobRow) {
  const { db } = context;
  if (job.assignedDriverId && job.assignedDriverId !== before?.assignedDriverId) {
    db.insert(jobAssignments).values({ jobId: job.id, driverId: job.assignedDriverId }).onConflictDoNothing().run();
  }
  indexJob(db, job, before);
  placeSiteOfJob(db, job, before);
  context.hooks.job.saved(context, job, before);
}

/** Hides the jobs: all of them or, when one is unknown or reconciled, none. */
export function deleteJobs(context: Context, keys: JobKey[]) {
  const uniqueKeys = new Set(keys);
  context.hooks.job.savingMany(context.db, () => {
    for (const key of uniqueKeys) {
      const job = requireJob(context, key);
      requireUnlocked(job);
      saveJob(context, job, { deletedAt: context.now.toISOString() }, { kind: 'deleted' });
    }
  });
  return { deleted: uniqueKeys.size };
}
