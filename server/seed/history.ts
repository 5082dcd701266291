import type { BillLine } from '#shared/rules/money/draft-bill.ts';
import { taxedSales } from '#shared/rules/money/sales-tax.ts';
import { photoStepsOf, type PhotoStep } from '#shared/rules/work/photo-steps.ts';
import { HOUR_MS } from '#shared/values/durations.ts';
import type { JobStatus } from '#shared/values/job-kinds.ts';
import { instantAt } from '#shared/values/schedule.ts';
import type { Context } from '../context.ts';
import { rowInserter } from '../db/row-inserter.ts';
import { billedExemptions, billedTaxes, chargeLines, toLineRows } from '../db/schema/billing.ts';
import { extras } from '../db/schema/extras.ts';
import { jobAssignments, jobFacts, jobs } from '../db/schema/jobs.ts';
import { photos } from '../db/schema/photos.ts';
import { events } from '../db/schema/system.ts';
import { billed, collectedCents, linesBilled } from './billing.ts';
import type { Bookkeeper } from './books.ts';
import type { WorkDay } from './calendar.ts';
import type { Dice } from './dice.ts';
import {
  bookedJob,
  instant,
  loadWeighed,
  workDone,
  type SeededDumpSite,
  type SeededJob,
  type Stop,
} from './job-row.ts';
import { customerMaker } from './people.ts';
import type { Pictures } from './pictures.ts';
import type { SeededPriceBook } from './price-book.ts';
import { createRentals } from './rentals.ts';
import { saleOf, type Sale } from './sale.ts';

export type SeededRecords = {
  driverIds: number[];
  dispatcherId: number;
  clerkId: number;
  dumpSites: SeededDumpSite[];
  pictures: Pictures;
  priceBook: SeededPriceBook;
  books: Bookkeeper;
};

const FIRST_HOUR = 7;
const STOPS_DONE_TODAY = 3;

function stopsOf({ now, timeZone }: Context, dice: Dice, workDay: WorkDay, driverIds: number[]): Stop[] {
  const usualStartMs = instantAt(`${workDay.day}T0${FIRST_HOUR}:00`, timeZone).getTime();
  // Today is always a few stops in, so early in the morning its finished work has to start earlier.
  const startMs =
    workDay.age === 0 ? Math.min(usualStartMs, now.getTime() - (STOPS_DONE_TODAY + 1) * HOUR_MS) : usualStartMs;

  return Array.from({ length: workDay.jobCount }, (_, index) => {
    const position = Math.floor(index / driverIds.length);
    const isUnassigned =
      workDay.age < 0 ? dice.chance(0.5) : workDay.age === 0 && position > STOPS_DONE_TODAY + 2 && dice.chance(0.3);
    return {
      ...workDay,
      driverId: isUnassigned ? null : (driverIds[index % driverIds.length] ?? null),
      position,
      time: `${String(FIRST_HOUR + position).padStart(2, '0')}:00`,
      startMs: startMs + position * HOUR_MS,
    };
  });
}

function statusOf(dice: Dice, { age, position }: Stop): JobStatus {
  if (age > 0 || (age === 0 && position < STOPS_DONE_TODAY)) return dice.chance(0.03) ? 'cancelled' : 'completed';
  return age === 0 && position === STOPS_DONE_TODAY && dice.chance(0.7) ? 'in-progress' : 'scheduled';
}

function photoStepsTaken(job: SeededJob): PhotoStep[] {
  if (job.outcome) return ['dry-run'];
  const steps = photoStepsOf(job.type);
  if (job.status === 'in-progress') return steps.slice(0, 1);
  return job.status === 'completed' ? steps.filter((step) => step !== 'dump-site' || job.weightLbs) : [];
}

/** Writes the company's work, day by day. It bypasses the use cases for speed, so the caller rebuilds what they keep. */
export function seedHistory(context: Context, dice: Dice, calendar: WorkDay[], cast: SeededRecords) {
  const { db } = context;
  const rentals = createRentals(dice, customerMaker(context, dice));
  const insert = {
    job: rowInserter(db, jobs),
    facts: rowInserter(db, jobFacts),
    extra: rowInserter(db, extras),
    assignment: rowInserter(db, jobAssignments),
    photo: rowInserter(db, photos),
    line: rowInserter(db, chargeLines),
    tax: rowInserter(db, billedTaxes),
    exemption: rowInserter(db, billedExemptions),
    event: rowInserter(db, events),
  };
  let extraCount = 0;

  function write(job: SeededJob, stop: Stop, sale: Sale, lines: BillLine[] = []) {
    const steps = photoStepsTaken(job);
    const jobId = insert.job({ ...job, photoCount: steps.length });
    if (sale.facts) insert.facts({ jobId, ...sale.facts });
    for (const extra of sale.extras)
      insert.extra({ ...extra, uuid: dice.uuid(), jobId, addedById: stop.driverId, addedAt: instant(stop.startMs) });
    if (stop.driverId) insert.assignment({ jobId, driverId: stop.driverId });
    for (const [index, step] of steps.entries()) {
      const takenAt = instant(stop.startMs + (index + 1) * 180_000);
      insert.photo({
        jobId,
        step,
        fileHash: cast.pictures.hashFor(step),
        takenAt,
        receivedAt: takenAt,
        userId: stop.driverId,
        gpsLocation: job.gpsStart,
      });
    }

    for (const row of toLineRows(jobId, lines)) insert.line(row);
    if (lines.length > 0) {
      for (const sales of taxedSales(lines, sale.account.taxes ?? [])) insert.tax({ jobId, ...sales });
      if (sale.account.isTaxExempt) insert.exemption({ jobId });
    }

    const timeline = [
      ['created', job.createdAt, cast.dispatcherId],
      ['completed', job.completedAt, stop.driverId],
    ] as const;
    for (const [kind, occurredAt, actorId] of timeline) {
      if (occurredAt)
        insert.event({ entity: 'job', entityId: jobId, kind, actorId, occurredAt, receivedAt: occurredAt });
    }
    return jobId;
  }

  for (const stop of calendar.flatMap((workDay) => stopsOf(context, dice, workDay, cast.driverIds))) {
    cast.books.reach(stop);
    const order = rentals.nextOrder(stop.day);
    const status = statusOf(dice, stop);
    const sale = saleOf(dice, cast.priceBook, order, status);
    for (const extra of sale.extras) extra.id = ++extraCount;
    const job = bookedJob(dice, order, stop, sale);
    Object.assign(job, workDone(dice, order, stop, status));
    job.collectedCents = collectedCents(job, sale);
    const dumps = cast.dumpSites.filter(({ takes }) => !takes || takes.includes(sale.materialName ?? ''));
    Object.assign(job, loadWeighed(dice, job, stop.age, dice.pick(dumps)));
    const lines = linesBilled(job, order, stop, sale);
    if (lines) Object.assign(job, billed(dice, job, stop, lines, cast.clerkId));
    cast.books.enter({ jobId: write(job, stop, sale, lines), job, order, sale }, lines);

    if (status === 'completed' && !cast.books.putOnRent(order, stop)) rentals.complete(order, stop.day);
    if (status === 'cancelled') rentals.cancel(order);
  }
}
