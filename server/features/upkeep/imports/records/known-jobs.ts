import { createHash, randomUUID } from 'node:crypto';
import { and, between, eq, ne, sql } from 'drizzle-orm';
import { addressKey, isSamePlace, streetKey } from '#shared/rules/records/address.ts';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { timeOf } from '#shared/values/dates.ts';
import { plainWords } from '#shared/values/plain-words.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { importedRows } from '#server/db/schema/imported-rows.ts';
import { isLive, jobFacts, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import type { Origin } from '../rows/origins.ts';
import { inYards } from '../rows/read-cells.ts';
import type { JobDraft } from '../rows/read-job.ts';

type Work = Pick<JobRow, 'type' | 'serviceAddress' | 'dumpsterSize'>;
type Booking = Work & Pick<JobDraft, 'day' | 'time' | 'asWritten' | 'timeWindow'> & { origin: Origin; boxId?: number };
type FoundJob = { id: number; dropOffId: number | null };
type BookedJob = Work & FoundJob & Pick<JobRow, 'siteId' | 'scheduledAt' | 'anyTime' | 'timeWindow'>;

const { placeholder } = sql;
const ofCustomer = and(isLive, sql`${jobs.customerId} is ${placeholder('customerId')}`);
const ofFile = eq(importedRows.file, placeholder('file'));
const { id, type, siteId, serviceAddress, dumpsterSize, scheduledAt, anyTime, deletedAt } = jobs;
const { timeWindow } = jobFacts;
/** The drop-off whose box a job names. */
const dropOffId = sql<number | null>`(select box.id from jobs as box
  where box.id = jobs.box_id and box.type = 'drop-off' and box.deleted_at is null)`;

const statements = prepared((db) => ({
  ofDay: db
    .select({ id, type, siteId, serviceAddress, dumpsterSize, scheduledAt, anyTime, timeWindow, dropOffId })
    .from(jobs)
    .leftJoin(jobFacts, eq(jobFacts.jobId, id))
    .where(and(ofCustomer, between(scheduledAt, placeholder('from'), placeholder('to'))))
    .prepare(),
  byUuid: db
    .select({ id, deletedAt, dropOffId })
    .from(jobs)
    .where(eq(jobs.uuid, placeholder('uuid')))
    .prepare(),
  pickups: db
    .select({ id, boxId: jobs.boxId })
    .from(jobs)
    .where(and(ofCustomer, eq(type, 'pickup'), ne(jobs.status, 'cancelled')))
    .prepare(),
  ofRow: db
    .select({ id })
    .from(importedRows)
    .innerJoin(jobs, eq(id, importedRows.jobId))
    .where(and(isLive, ofFile, eq(importedRows.place, placeholder('place'))))
    .prepare(),
  rowOf: db
    .select()
    .from(importedRows)
    .where(and(ofFile, eq(importedRows.jobId, placeholder('jobId'))))
    .prepare(),
  remember: db
    .insert(importedRows)
    .values({ file: placeholder('file'), place: placeholder('place'), jobId: placeholder('jobId') })
    .onConflictDoNothing()
    .prepare(),
}));

const workKey = (job: Work, keyOf: (address: string) => string) =>
  `${job.type}|${keyOf(job.serviceAddress ?? '')}|${sizeKey(inYards(job.dumpsterSize ?? ''))}`;

const rowOf = ({ origin, type: service }: Booking) => ({
  file: origin.file,
  place: `${origin.sheet}|${origin.row}|${service}`,
});

/**
 * Finds the job that the company has already for a row. Two equal rows are two jobs, since a site may get two boxes in
 * a day. So no job stands for two rows of a file, even when one of them comes later, in the file's problem rows.
 */
export function openKnownJobs(db: Db, { isPreview }: { isPreview: boolean }) {
  const taken = new Set<number>();
  const byDay = new Map<string, Map<string, BookedJob[]>>();
  const pickupsByCustomer = new Map<number, Map<number | null, number>>();
  const timesSeen = new Map<string, number>();

  function isFree(job: FoundJob, { origin, boxId }: Booking) {
    const endsOtherRental = boxId !== undefined && job.dropOffId !== null && job.dropOffId !== boxId;
    return !endsOtherRental && !taken.has(job.id) && !statements(db).rowOf.get({ jobId: job.id, file: origin.file });
  }

  /** A job's uuid is made from its row, so that the row is still known after the job is moved or its customer renamed. */
  function findImported(customerName: string | null, booking: Booking) {
    const sameRow = statements(db)
      .ofRow.all(rowOf(booking))
      .find((job) => !taken.has(job.id));
    const customer = customerName && (plainWords(customerName).join(' ') || customerName);
    // Stored jobs carry this key in their uuids, so it cannot follow a better rule for names, addresses or times.
    const rowKey = `${customer}|${booking.day}|${booking.asWritten}|${workKey(booking, addressKey)}`;
    for (;;) {
      const occurrence = (timesSeen.get(rowKey) ?? 0) + 1;
      timesSeen.set(rowKey, occurrence);
      const hash = createHash('sha256').update(`${rowKey}|${occurrence}`).digest('hex');
      const uuid = hash.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
      if (sameRow) return { uuid, jobId: sameRow.id };

      const earlier = statements(db).byUuid.get({ uuid });
      if (!earlier || earlier.deletedAt) return { uuid: earlier ? randomUUID() : uuid };
      if (isFree(earlier, booking)) return { uuid, jobId: earlier.id };
    }
  }

  function jobsOfDay(customerId: number | null, day: string) {
    let byWork = byDay.get(`${customerId}|${day}`);
    if (!byWork) {
      const found = statements(db).ofDay.all({ customerId, from: day, to: `${day}T23:59` });
      byWork = Map.groupBy(found, (job) => workKey(job, streetKey));
      byDay.set(`${customerId}|${day}`, byWork);
    }
    return byWork;
  }

  /** The same work on that day, and not at another time or in another window. `atSite` is the row's site, if the customer has it. */
  function findBooked(customerId: number | null, booking: Booking, atSite?: number) {
    const address = booking.serviceAddress;
    const alike = jobsOfDay(customerId, booking.day).get(workKey(booking, streetKey)) ?? [];
    const isThere = (job: BookedJob) =>
      atSite && job.siteId ? job.siteId === atSite : !address || isSamePlace(job.serviceAddress ?? '', address);
    const findAt = (fits: (time: string | null, window: string | null) => boolean) =>
      alike.findLastIndex(
        (job) =>
          !taken.has(job.id) &&
          fits(job.anyTime ? null : timeOf(job.scheduledAt), job.timeWindow) &&
          isThere(job) &&
          isFree(job, booking),
      );

    const exact = findAt((time, window) =>
      booking.timeWindow
        ? window === booking.timeWindow
        : !window && (time === booking.time || time === booking.asWritten),
    );
    const index =
      exact >= 0
        ? exact
        : findAt((time, window) => !(window && booking.timeWindow) && (time === null || booking.time === null));
    return index >= 0 ? alike.splice(index, 1)[0]?.id : undefined;
  }

  /** On whatever day: a box is picked up once. */
  function findPickupOf(customerId: number, boxId: number) {
    let byBox = pickupsByCustomer.get(customerId);
    if (!byBox) {
      byBox = new Map(
        statements(db)
          .pickups.all({ customerId })
          .map((job) => [job.boxId, job.id]),
      );
      pickupsByCustomer.set(customerId, byBox);
    }
    return byBox.get(boxId);
  }

  function take(jobId: number, booking: Booking) {
    taken.add(jobId);
    if (!isPreview) statements(db).remember.run({ ...rowOf(booking), jobId });
  }

  return { findImported, findBooked, findPickupOf, take };
}
