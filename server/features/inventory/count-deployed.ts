import { and, count, eq, lte } from 'drizzle-orm';
import { dayAt } from '#shared/rules/dates.ts';
import type { Context } from '#server/context.ts';
import { isOpenJob, jobs } from '#server/db/schema/jobs.ts';

export function countDeployed({ db, now, timeZone }: Context) {
  const isDue = and(isOpenJob, eq(jobs.type, 'drop-off'), lte(jobs.scheduledAt, `${dayAt(now, timeZone)}T23:59`));
  return db.select({ total: count() }).from(jobs).where(isDue).get()?.total ?? 0;
}
