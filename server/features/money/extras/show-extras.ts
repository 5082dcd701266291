import { and, count, eq, isNull } from 'drizzle-orm';
import type { ExtraRecord, LateExtraRecord } from '#shared/schemas/money/extras.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { extras, lateExtras, type LateExtraRow } from '#server/db/schema/extras.ts';
import { jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';
import { loadJobs } from '#server/features/work/jobs/index.ts';
import type { List } from '#server/http/paging.ts';
import { isWaiting } from './late-extras.ts';

export function listExtras(db: Db, jobId: number): ExtraRecord[] {
  const { id, feeId, name, cents, percent, quantity, isBooked, addedAt } = extras;
  return db
    .select({ id, feeId, name, cents, percent, quantity, isBooked, addedAt, addedByName: users.name })
    .from(extras)
    .leftJoin(users, eq(users.id, extras.addedById))
    .where(and(eq(extras.jobId, jobId), isNull(extras.removedAt)))
    .orderBy(id)
    .all()
    .map(({ cents: price, ...extra }) => ({ ...extra, amount: toAmount(price) }));
}

function causeOf(late: LateExtraRow, job: Pick<JobRow, 'id' | 'deletedAt' | 'reconciledAt'> | null) {
  if (!job) return 'lost';
  if (job.deletedAt) return 'deleted';
  if (late.feeId === null) return 'unknown-fee';
  return job.reconciledAt ? 'billed' : 'not-billable';
}

/** Oldest first. */
export function listLateExtras(context: Context): List<LateExtraRecord> {
  const { db } = context;
  return {
    count: () => db.select({ total: count() }).from(lateExtras).where(isWaiting).get()?.total ?? 0,
    rows({ limit, offset }) {
      const rows = db
        .select({
          late: lateExtras,
          job: { id: jobs.id, deletedAt: jobs.deletedAt, reconciledAt: jobs.reconciledAt },
          billedQuantity: extras.quantity,
          addedByName: users.name,
        })
        .from(lateExtras)
        .leftJoin(jobs, eq(jobs.id, lateExtras.jobId))
        .leftJoin(extras, and(eq(extras.uuid, lateExtras.uuid), isNull(extras.removedAt)))
        .leftJoin(users, eq(users.id, lateExtras.addedById))
        .where(isWaiting)
        .orderBy(lateExtras.id)
        .limit(limit)
        .offset(offset)
        .all();
      const jobIds = rows.flatMap(({ job }) => job?.id ?? []);
      const records = new Map(loadJobs(context, jobIds, { withPhotos: true }).map((job) => [job.id, job]));

      return rows.map(({ late, job, billedQuantity, addedByName }) => {
        const { id, feeId, name, percent, quantity, addedAt, jobSummary } = late;
        const extra = { id, feeId, name, amount: toAmount(late.cents), percent, quantity, addedAt, addedByName };
        return {
          ...extra,
          billedQuantity,
          cause: causeOf(late, job),
          job: records.get(job?.id ?? 0) ?? null,
          jobSummary,
        };
      });
    },
  };
}
