// What no cash-up has yet: collections, and finished jobs on which nothing was reported.
import { and, eq, gte, inArray, isNotNull, max, sql } from 'drizzle-orm';
import { centsToCollect, isPaidAtStop } from '#shared/rules/money/collecting.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { dayAt, latestOf } from '#shared/values/dates.ts';
import { DAY_MS } from '#shared/values/durations.ts';
import { driverCollects, paymentMethods } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { collections } from '#server/db/schema/field-work.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';
import { loadJobs } from '#server/features/work/jobs/index.ts';
import { pieceOf } from './pieces.ts';
import { cashUpStart, goesByCashUp, requireStart } from './start.ts';

/** After that, a job with no report is a matter of what its customer owes. */
const UNREPORTED_MS = 31 * DAY_MS;

type Reader = Pick<Context, 'db' | 'timeZone'>;

function uncountedRows(db: Db, driverId?: number) {
  const start = cashUpStart.read(db);
  if (!start) return [];
  return db
    .select({ collection: collections, driverId: users.id, driverName: users.name })
    .from(collections)
    .crossJoin(users)
    .where(
      and(
        gte(collections.id, start.firstOpenId),
        eq(users.id, collections.driverId),
        driverId ? eq(collections.driverId, driverId) : undefined,
        goesByCashUp(start.since),
        sql`not exists (select 1 from cash_up_lines where collection_id = collections.id)`,
      ),
    )
    .orderBy(collections.id)
    .all();
}

/** In the order in which they arrived, and worked out only as far as they are read. A report of $0 is among them. */
export function* waitingCollections({ db, timeZone }: Reader, driverId?: number) {
  for (const row of uncountedRows(db, driverId)) {
    const piece = pieceOf(db, row.collection);
    if (piece.dueCents === 0 && piece.bankedCents > 0) continue;
    yield { ...row, ...piece, day: dayAt(row.collection.collectedAt, timeZone) };
  }
}

/** Call it when collections were counted. With `fromScratch`, when any may be with a driver again. */
export function markFirstOpen(context: Context, { fromScratch = false } = {}) {
  const { db } = context;
  const start = requireStart(db);
  if (fromScratch) cashUpStart.write(db, { ...start, firstOpenId: 0 });
  const [first] = waitingCollections(context);
  cashUpStart.write(db, { ...start, firstOpenId: first?.collection.id ?? lastCollectionId(db) + 1 });
}

const lastCollectionId = (db: Db) =>
  db
    .select({ id: max(collections.id) })
    .from(collections)
    .get()?.id ?? 0;

/** What the phone told the driver to collect. Null where the job has no price. */
export const expectedCentsOf = (job: Job, day: string) => (isPaidAtStop(job) ? centsToCollect(job, day) : 0);

/** A job that a clerk billed as paid may have its money in the bank with no report. */
const hasNoMoneyYet = sql`not exists (select 1 from collections where job_id = jobs.id)
  and not exists (select 1 from book_entries as payment join deposit_entries on entry_id = payment.id
    where payment.job_id = jobs.id and payment.cause = 'approved')`;

export function unreportedJobs(context: Context, driverId?: number) {
  const { db, now, timeZone } = context;
  const start = cashUpStart.read(db);
  if (!start) return [];
  const rows = db
    .select({ id: jobs.id, driverId: users.id, driverName: users.name, at: sql<string>`${jobs.completedAt}` })
    .from(jobs)
    .crossJoin(users)
    .where(
      and(
        isLive,
        gte(jobs.completedAt, latestOf(start.since, new Date(now.getTime() - UNREPORTED_MS).toISOString())),
        driverId ? eq(jobs.assignedDriverId, driverId) : isNotNull(jobs.assignedDriverId),
        eq(users.id, jobs.assignedDriverId),
        inArray(
          jobs.paymentMethod,
          paymentMethods.filter((method) => driverCollects(method) && method !== 'zelle'),
        ),
        // Imported history never was on a phone.
        sql`(jobs.import_id is null or jobs.completed_at > jobs.created_at)`,
        sql`not exists (select 1 from cash_up_lines where job_id = jobs.id)`,
        hasNoMoneyYet,
      ),
    )
    .orderBy(jobs.completedAt)
    .all();
  const records = jobsById(
    context,
    rows.map(({ id }) => id),
  );
  return rows.flatMap(({ id, at, ...driver }) => {
    const job = records.get(id);
    const day = dayAt(at, timeZone);
    const expectedCents = job ? expectedCentsOf(job, day) : 0;
    return job && expectedCents !== 0 ? { ...driver, job, day, expectedCents } : [];
  });
}

export const jobsById = (context: Context, ids: number[]) =>
  new Map(loadJobs(context, ids).map((job) => [job.id, job]));

/** Empty until cash-ups are started. */
export const cashWithDrivers = (context: Reader, through?: string) =>
  [...waitingCollections(context)]
    .filter(({ dueCents, day }) => dueCents > 0 && (!through || day <= through))
    .map(({ collection, driverId, driverName, day, dueCents }) => ({
      driverId,
      driverName,
      collectionId: collection.id,
      jobId: collection.jobId,
      day,
      cents: dueCents,
    }));
