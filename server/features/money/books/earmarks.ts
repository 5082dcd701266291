// A prepayment waits for its job. Each change of that is a dated row, so that earlier days stay as they were.
import { and, desc, eq, sql } from 'drizzle-orm';
import { latestOf } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { earmarks } from '#server/db/schema/books.ts';
import { openDay } from './book-days.ts';
import { requireEntry } from './entries.ts';

const byId = sql.placeholder('id');

const statements = prepared((db) => ({
  last: db.select().from(earmarks).where(eq(earmarks.paymentId, byId)).orderBy(desc(earmarks.id)).limit(1).prepare(),
  ofJob: db
    .select({ paymentId: earmarks.paymentId })
    .from(earmarks)
    .where(
      and(
        eq(earmarks.jobId, byId),
        sql`not exists (select 1 from earmarks as later
          where later.payment_id = earmarks.payment_id and later.id > earmarks.id and later.job_id is not null)`,
      ),
    )
    .orderBy(earmarks.paymentId)
    .prepare(),
}));

export const lastEarmarkOf = (db: Db, paymentId: number) => statements(db).last.get({ id: paymentId });

/** The payments that wait for a job, or last did. */
export const paymentsOfJob = (db: Db, jobId: number) =>
  statements(db)
    .ofJob.all({ id: jobId })
    .map(({ paymentId }) => requireEntry(db, paymentId));

/** With no job, the payment becomes the customer's credit. */
export function earmark({ db }: Context, paymentId: number, jobId: number | null, day: string) {
  const last = lastEarmarkOf(db, paymentId);
  if ((last?.jobId ?? null) === jobId) return;
  db.insert(earmarks)
    .values({ paymentId, jobId, date: openDay(db, latestOf(day, last?.date)).date })
    .run();
}
