import { and, count, eq, isNull, sql } from 'drizzle-orm';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { boxStays, isStanding } from '#server/db/schema/inventory.ts';
import { isOpenJob, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { countCorrections } from './disagreements.ts';

/** The boxes that stand at a customer now, or at one of their sites, oldest first. */
export function boxesAt(db: Db, customerId: number, siteId?: number | null) {
  const atSite = siteId ? eq(boxStays.siteId, siteId) : undefined;
  return db
    .select()
    .from(boxStays)
    .where(and(eq(boxStays.customerId, customerId), isNull(boxStays.endedAt), atSite))
    .orderBy(boxStays.deliveredAt)
    .all();
}

/** The size of the box that a job names, or else of the oldest at its site. */
export function sizeOnSite(db: Db, { customerId, siteId, boxId }: Partial<JobRow>) {
  const boxes = customerId && siteId ? boxesAt(db, customerId, siteId) : [];
  return (boxes.find((box) => box.boxId === boxId) ?? boxes[0])?.size;
}

/** A box that is on its way counts as deployed. The plus keeps SQLite from reading every drop-off ever made. */
export const isDueDropOff = (today: string) => sql`${isOpenJob} and +jobs.type = 'drop-off'
  and (jobs.status = 'in-progress' or +jobs.scheduled_at <= ${`${today}T23:59`})`;

export function countStandingBySize({ db }: Context, { addedSizes, changedStays } = countCorrections(db)) {
  const rows = db
    .select({ key: boxStays.sizeKey, boxes: count() })
    .from(boxStays)
    .where(isStanding)
    .groupBy(boxStays.sizeKey)
    .all();
  const counts = new Map(rows.map(({ key, boxes }) => [key, boxes]));
  const add = (key: string, boxes: number) => counts.set(key, (counts.get(key) ?? 0) + boxes);
  for (const key of addedSizes) add(key, 1);
  for (const { from, to } of changedStays.values()) {
    add(from, -1);
    if (to) add(to, 1);
  }
  return counts;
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
