import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { bookPriceCents, priceBookEntryName } from '#shared/rules/records/rental-terms.ts';
import { isPriceTyped, pricedAs } from '#shared/rules/work/job-price.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { JobType } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import { differences, sentFields } from '#server/db/changes.ts';
import { prepared } from '#server/db/connection.ts';
import { rowInserter } from '#server/db/row-inserter.ts';
import { jobAssignments, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { placeSiteOfJob } from '#server/features/records/addresses/index.ts';
import { findCustomer } from '#server/features/records/customers/index.ts';
import { priceInForce } from '#server/features/records/prices/index.ts';
import { sizeOnCompletion } from './filled-in-size.ts';
import { findJob, requireJob, requireUnlocked } from './find-job.ts';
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
  const booked = { ...columns, ...termsColumns(context, columns, columns) };
  const row = {
    uuid: randomUUID(),
    ...booked,
    ...derivedColumns(context, booked, columns),
    createdAt,
    updatedAt: createdAt,
  };
  const job = findJob(context.db, insertRow(context.db)(row));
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
    ...termsColumns(context, wanted, changes, before),
    ...derivedColumns(context, wanted, changes, before),
  });
  if (!changed) return before;

  const columns = { ...changed.after, version: before.version + 1, updatedAt: context.now.toISOString() };
  context.db.update(jobs).set(columns).where(eq(jobs.id, before.id)).run();
  const job = { ...before, ...columns };
  const after = { ...changed.after, filledInSize };
  recordEvent(context, { entity: 'job', entityId: job.id, kind, occurredAt, ...changed, after });
  afterWrite(context, job, before);
  return job;
}

function derivedColumns({ db, hooks, timeZone }: Context, job: NewJob, sent: JobColumns, before?: JobRow): JobColumns {
  const derived: JobColumns = hooks.job.derivedColumns(db, job, sent, before);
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

type Booking = Partial<JobRow> & { type: JobType };

function priceFor({ db, hooks }: Context, booking: Booking) {
  // A dump-and-return is booked without a size, because the box is already there.
  const size = priceBookEntryName(booking.type, booking.dumpsterSize ?? hooks.job.sizeOnSite(db, booking));
  return size ? priceInForce(db, { customerId: booking.customerId ?? null, size }) : undefined;
}

/** A job keeps its terms until it is changed to another customer, size or service. A typed price outlasts that too. */
function termsColumns(context: Context, job: Booking, sent: Partial<JobRow>, before?: JobRow) {
  if (sent.terms !== undefined || (before && pricedAs(before) === pricedAs(job))) return {};

  const terms = priceFor(context, job)?.terms ?? null;
  if (!terms && !before) return {};
  // Imported history was sold at prices of its own.
  const hasOwnPrice = sent.priceCents !== undefined || (before ? isPriceTyped(before) : job.importId);
  return hasOwnPrice ? { terms } : { terms, priceCents: terms && bookPriceCents(job.type, terms) };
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
