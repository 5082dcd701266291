import { createHash, randomUUID } from 'node:crypto';
import { and, between, eq, sql } from 'drizzle-orm';
import { addressKey } from '#shared/rules/records/address.ts';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { timeOf } from '#shared/values/dates.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { isLive, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { inYards } from '../rows/read-cells.ts';

type Work = Pick<JobRow, 'type' | 'serviceAddress' | 'dumpsterSize'>;
type Booking = Work & { day: string; time: string | null };

const { placeholder } = sql;
const statements = prepared((db) => ({
  ofDay: db
    .select({
      type: jobs.type,
      serviceAddress: jobs.serviceAddress,
      dumpsterSize: jobs.dumpsterSize,
      scheduledAt: jobs.scheduledAt,
      anyTime: jobs.anyTime,
    })
    .from(jobs)
    .where(
      and(
        isLive,
        sql`${jobs.customerId} is ${placeholder('customerId')}`,
        between(jobs.scheduledAt, placeholder('from'), placeholder('to')),
      ),
    )
    .prepare(),
  byUuid: db
    .select({ deletedAt: jobs.deletedAt })
    .from(jobs)
    .where(eq(jobs.uuid, placeholder('uuid')))
    .prepare(),
}));

const workKey = (job: Work) =>
  `${job.type}|${addressKey(job.serviceAddress ?? '')}|${sizeKey(inYards(job.dumpsterSize ?? ''))}`;

/** Tells the rows that the company has already. Two equal rows are two jobs: a site may get two boxes in a day. */
export function openKnownJobs(db: Db) {
  const unclaimedTimes = new Map<string, (string | null)[]>();
  const loadedDays = new Set<string>();
  const timesSeen = new Map<string, number>();

  /** Takes one of the company's jobs as this row's, so that it cannot stand for a second row too. */
  function claim(customerId: number | null, booking: Booking) {
    const dayKey = `${customerId}|${booking.day}`;
    if (!loadedDays.has(dayKey)) {
      loadedDays.add(dayKey);
      for (const job of statements(db).ofDay.all({ customerId, from: booking.day, to: `${booking.day}T23:59` })) {
        const key = `${dayKey}|${workKey(job)}`;
        const times = unclaimedTimes.get(key) ?? [];
        times.push(job.anyTime ? null : timeOf(job.scheduledAt));
        unclaimedTimes.set(key, times);
      }
    }

    const times = unclaimedTimes.get(`${dayKey}|${workKey(booking)}`) ?? [];
    const exact = times.lastIndexOf(booking.time);
    const index = exact >= 0 ? exact : times.findLastIndex((time) => time === null || booking.time === null);
    if (index >= 0) times.splice(index, 1);
    return index >= 0;
  }

  /** A job's uuid is made from its row, so that the row is still known after the job is moved or its customer renamed. */
  function identify(customerName: string | null, booking: Booking) {
    const customer = customerName && (nameKey(customerName) || customerName);
    const rowKey = `${customer}|${booking.day}|${booking.time}|${workKey(booking)}`;
    const occurrence = (timesSeen.get(rowKey) ?? 0) + 1;
    timesSeen.set(rowKey, occurrence);

    const hash = createHash('sha256').update(`${rowKey}|${occurrence}`).digest('hex');
    const uuid = hash.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
    const earlier = statements(db).byUuid.get({ uuid });
    return { uuid: earlier ? randomUUID() : uuid, wasImported: earlier?.deletedAt === null };
  }

  return { claim, identify };
}
