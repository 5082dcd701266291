// A rental is a box's time from its delivery or emptying to the haul that follows, wherever it was moved meanwhile.
import { and, eq, or, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { LAST_DAY, type Span } from '#shared/rules/money/day-spans.ts';
import { lastChargedDay, termsOf } from '#shared/rules/money/draft-bill.ts';
import { readDaysOff } from '#shared/rules/money/extra-days.ts';
import { termsOn, type RentalTerms } from '#shared/rules/records/rental-terms.ts';
import { takesABox } from '#shared/rules/work/container-ledger.ts';
import { countsDays } from '#shared/rules/work/ready-date.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { daysOffOf } from '#server/db/days-off.ts';
import { reopenedBills } from '#server/db/schema/billing.ts';
import { boxEntries, boxStays, isStanding, materialOfBox } from '#server/db/schema/inventory.ts';
import { isOpenJob, jobFacts, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { priceInForce } from '#server/features/records/prices/index.ts';
import { boxFor, expectedBoxes, findJob } from '#server/features/work/jobs/index.ts';

const { placeholder } = sql;
const haul = alias(jobs, 'haul');

/** A day early, since `ended_at` is in UTC. */
const stoodAfterThrough = sql`coalesce(box_stays.ended_at >= ${placeholder('through')}, true)`;
const mayBeDue = or(
  sql`(${placeholder('billsSoFar')} and ${stoodAfterThrough} and box_stays.since_day < ${placeholder('through')})`,
  sql`exists (select 1 from book_items where book_items.box_id = box_stays.box_id)`,
  sql`exists (select 1 from days_left_off where days_left_off.job_id = box_stays.end_move_id)`,
);

const statements = prepared((db) => {
  const select = (where?: SQL) =>
    db
      .select({
        customerId: boxStays.customerId,
        siteId: boxStays.siteId,
        boxId: boxStays.boxId,
        size: boxStays.size,
        sinceDay: boxStays.sinceDay,
        daysOff: daysOffOf('box_stays'),
        materialId: materialOfBox(sql`box_stays.box_id`),
        terms: jobs.terms,
        laterTerms: jobFacts.laterTerms,
        poNumber: jobFacts.poNumber,
        haulId: haul.id,
        reopenedId: reopenedBills.jobId,
        returnedOn: boxEntries.day,
      })
      .from(boxStays)
      .leftJoin(jobs, eq(jobs.id, boxStays.boxId))
      .leftJoin(jobFacts, eq(jobFacts.jobId, boxStays.boxId))
      .leftJoin(haul, eq(haul.id, boxStays.endMoveId))
      .leftJoin(reopenedBills, eq(reopenedBills.jobId, boxStays.endMoveId))
      .leftJoin(boxEntries, eq(boxEntries.id, sql`-box_stays.end_move_id`))
      .where(and(where, mayBeDue, sql`${haul.type} is not 'relocate'`))
      .prepare();
  return {
    all: select(),
    standing: select(isStanding),
    ofCustomer: select(eq(boxStays.customerId, placeholder('customerId'))),
    booked: db
      .select({ id: jobs.id, type: jobs.type })
      .from(jobs)
      .where(and(eq(jobs.siteId, placeholder('siteId')), isOpenJob))
      .orderBy(jobs.scheduledAt, jobs.id)
      .prepare(),
  };
});

/** Without `extraDays` no more of them are charged, but those that were billed wrongly are still put right. */
export type DueOptions = { through: string; extraDays?: boolean };

/** The last stay of each rental that a bill run may have to do with. */
export function rentalsToLookAt(db: Db, { through, extraDays }: DueOptions, customerId?: number) {
  const { all, ofCustomer } = statements(db);
  return (customerId ? ofCustomer : all).all({ through, billsSoFar: extraDays ? 1 : 0, customerId });
}
export type RentalRow = ReturnType<typeof rentalsToLookAt>[number];

export type Rental = RentalRow & {
  /** The job that has hauled the box. */
  hauledBy?: JobRow;
  isHaulBooked: boolean;
  /** What its haul will go by, or went by. */
  overage: RentalTerms | null;
  lastDay: string;
  rented: Span[];
};

/** A box that is first to be relocated has no such job at this site. */
function bookedHaulOf(db: Db, { siteId, boxId }: RentalRow) {
  for (const { id, type } of statements(db).booked.all({ siteId })) {
    const job = takesABox(type) ? findJob(db, id) : undefined;
    if (job && boxFor(job, expectedBoxes(db, job))?.boxId === boxId) return countsDays(type) ? job : undefined;
  }
  return undefined;
}

/** A box that was entered by hand goes by the price book until a haul is booked, as it does in the inventory. */
function ownTerms(db: Db, row: RentalRow, day: string) {
  if (row.boxId > 0) return termsOn(row, day);
  return (row.size && priceInForce(db, { ...row, size: row.size })?.terms) || null;
}

/** A box that still stands has the terms of `asOf`. */
export function toRental(db: Db, row: RentalRow, asOf: string): Rental {
  const hauledBy = row.haulId ? findJob(db, row.haulId) : undefined;
  const endDay = hauledBy?.serviceDate ?? row.returnedOn;
  const job = endDay ? hauledBy : bookedHaulOf(db, row);
  const { sinceDay, materialId } = row;
  const box = { sinceDay, materialId, terms: ownTerms(db, row, endDay ?? asOf), enteredByHand: row.boxId < 0 };
  return {
    ...row,
    hauledBy,
    isHaulBooked: !endDay && job !== undefined,
    overage: job ? termsOf(job, box) : box.terms,
    lastDay: lastChargedDay(endDay ?? LAST_DAY, job?.readyDate ?? null),
    rented: readDaysOff(row.daysOff)?.rented ?? [],
  };
}

/** The boxes on site that have been there since before `today`. */
export const standingRentals = (db: Db, today: string) =>
  statements(db)
    .standing.all({ through: today, billsSoFar: 1 })
    .map((row) => toRental(db, row, today));
