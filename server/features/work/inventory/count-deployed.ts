import { count, sql } from 'drizzle-orm';
import { sizeKey } from '#shared/rules/work/container-ledger.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { boxStays, isStanding } from '#server/db/schema/inventory.ts';
import { isOpenJob, jobs } from '#server/db/schema/jobs.ts';

/** A box that is on its way counts as deployed. The plus keeps SQLite from reading every drop-off ever made. */
export const isDueDropOff = (today: string) => sql`${isOpenJob} and +jobs.type = 'drop-off'
  and (jobs.status = 'in-progress' or +jobs.scheduled_at <= ${`${today}T23:59`})`;

export function countStandingBySize({ db }: Context) {
  const rows = db
    .select({ key: boxStays.sizeKey, boxes: count() })
    .from(boxStays)
    .where(isStanding)
    .groupBy(boxStays.sizeKey)
    .all();
  return new Map(rows.map(({ key, boxes }) => [key, boxes]));
}

export function countDeployedBySize(context: Context) {
  const counts = countStandingBySize(context);
  const due = context.db
    .select({ size: jobs.dumpsterSize, boxes: count() })
    .from(jobs)
    .where(isDueDropOff(dayAt(context.now, context.timeZone)))
    .groupBy(jobs.dumpsterSize)
    .all();
  for (const { size, boxes } of due) counts.set(sizeKey(size), (counts.get(sizeKey(size)) ?? 0) + boxes);
  return counts;
}

export function countDeployed(context: Context) {
  return [...countDeployedBySize(context).values()].reduce((total, boxes) => total + boxes, 0);
}

/** Jobs that were booked or imported before a size was added may spell it in other ways. */
export function deployedSpellingsOf({ db, now, timeZone }: Context, wanted: string) {
  const rows = db.all<{ size: string | null }>(sql`
    select size from box_stays where ${isStanding}
    union select dumpster_size from jobs where ${isDueDropOff(dayAt(now, timeZone))}`);
  return rows.map(({ size }) => size).filter((size) => sizeKey(size) === sizeKey(wanted));
}
