import { dumpCostCents } from '#shared/rules/money/dump-cost.ts';
import { DAY_MS, MINUTE_MS } from '#shared/values/durations.ts';
import { sizePlaceholders, weightRule, type JobStatus } from '#shared/values/job-kinds.ts';
import type { jobs } from '../db/schema/jobs.ts';
import type { WorkDay } from './calendar.ts';
import type { Dice } from './dice.ts';
import { notes, type dumpSites } from './made-up.ts';
import type { Order } from './rentals.ts';
import type { Sale } from './sale.ts';

export type SeededJob = typeof jobs.$inferInsert;
export type SeededDumpSite = (typeof dumpSites)[number] & { id: number };

/** One place in a driver's day. */
export type Stop = WorkDay & { driverId: number | null; position: number; time: string; startMs: number };

export const instant = (milliseconds: number) => new Date(milliseconds).toISOString();

export function bookedJob(dice: Dice, order: Order, stop: Stop, { terms }: Sale): SeededJob {
  const { type, customer, site, size, destination } = order;
  const sometimes = (probability: number, texts: string[]) =>
    customer && dice.chance(probability) ? dice.pick(texts) : null;
  const createdAt = instant(stop.startMs - (2 + 2 * Math.max(0, -stop.age)) * DAY_MS);
  const anyTime = dice.chance(0.3);
  return {
    uuid: dice.uuid(),
    type,
    customerId: customer?.id,
    customerSortKey: customer?.nameKey,
    siteId: site?.id,
    serviceAddress: site?.address,
    dropOffAddress: destination?.address,
    destinationSiteId: destination?.id,
    dumpsterSize: sizePlaceholders[type] ?? size?.size,
    scheduledAt: `${stop.day}T${anyTime ? '09:00' : stop.time}`,
    anyTime,
    readyDate: stop.day,
    assignedDriverId: stop.driverId,
    routePosition: stop.driverId && stop.position + 1,
    notes: sometimes(0.1, notes.general),
    driverNotes: sometimes(0.15, notes.forDriver),
    officeNotes: sometimes(0.04, notes.office),
    priceCents: type === 'pickup' ? 0 : terms?.priceCents,
    paymentMethod: customer?.paymentMethod,
    terms,
    createdAt,
    updatedAt: createdAt,
  };
}

/** What the driver adds to a job on the way to its status. */
export function workDone(dice: Dice, order: Order, stop: Stop, status: JobStatus): Partial<SeededJob> {
  if (status === 'scheduled') return {};

  const endedAt = instant(stop.startMs + dice.between(25, 55) * MINUTE_MS);
  if (status === 'cancelled') {
    const dryRun = {
      outcome: 'dry-run',
      dryRunReason: dice.pick(['blocked', 'overloaded', 'not-ready'] as const),
      serviceDate: stop.day,
    } as const;
    return { status, cancelledAt: endedAt, ...(order.box && dice.chance(0.5) && dryRun) };
  }

  const start = { status, startedAt: instant(stop.startMs), gpsStart: order.site?.gps };
  if (status === 'in-progress') return start;
  return {
    ...start,
    completedAt: endedAt,
    completedById: stop.driverId,
    serviceDate: stop.day,
    gpsComplete: (order.destination ?? order.site)?.gps,
    completionNotes: order.customer && dice.chance(0.04) ? dice.pick(notes.completion) : null,
    updatedAt: endedAt,
  };
}

export function loadWeighed(dice: Dice, job: SeededJob, age: number, dumpSite: SeededDumpSite): Partial<SeededJob> {
  // A few of the latest boxes are still waiting in the yard.
  if (job.status !== 'completed' || weightRule(job.type) !== 'required' || (age <= 1 && dice.chance(0.06))) return {};

  const includedLbs = job.terms?.includedLbs ?? 4000;
  const weightLbs = 20 * dice.between(Math.round(includedLbs / 40), Math.round(includedLbs / 16));
  const ticket = {
    weightLbs,
    scaleTicketNumber: `T${dice.between(100_000, 999_999)}`,
    dumpSiteId: dumpSite.id,
    dumpFacility: dumpSite.name,
  };
  if (job.paymentMethod === 'rematter' || job.paymentMethod === 'scrapright') return ticket;
  return {
    ...ticket,
    dumpCentsPerTon: dumpSite.centsPerTon,
    dumpMinimumCents: dumpSite.minimumFeeCents,
    dumpCostCents: dumpCostCents(weightLbs, dumpSite.centsPerTon, dumpSite.minimumFeeCents),
    dumpCostStatus: age > 2 ? 'approved' : 'pending',
  };
}
