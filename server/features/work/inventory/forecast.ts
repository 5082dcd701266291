// The days ahead are the same replay as the days behind, run on the jobs that are booked.
import { and, inArray, isNotNull } from 'drizzle-orm';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { inOrderOfTime, replay } from '#shared/rules/work/container-ledger.ts';
import type { ForecastQuery, SizeForecast } from '#shared/schemas/work/inventory.ts';
import { addDays, dayAt, dayOf } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { boxStays, isStanding } from '#server/db/schema/inventory.ts';
import { isOpenJob, jobs } from '#server/db/schema/jobs.ts';
import { jobMoveColumns } from '#server/features/work/jobs/index.ts';
import { countCorrections } from './disagreements.ts';
import { freeOf, ownedSizes } from './held-boxes.ts';
import { countStandingBySize } from './standing-boxes.ts';

/** The stays that booked jobs will begin or end. A job that is late or under way counts as today's. */
export function plannedStays({ db, now, timeZone }: Context, exceptJobId?: number | null) {
  const today = dayAt(now, timeZone);
  const isBooked = and(isOpenJob, isNotNull(jobMoveColumns.siteId));
  const moves = db
    .select({ ...jobMoveColumns, at: jobs.scheduledAt, status: jobs.status })
    .from(jobs)
    .where(isBooked)
    .all()
    .filter((job) => job.id !== exceptJobId)
    .map((job) => ({ ...job, day: job.status === 'in-progress' || job.at < today ? today : dayOf(job.at) }));
  const bookedSites = db.select({ siteId: jobs.siteId }).from(jobs).where(isOpenJob);
  const standing = db
    .select()
    .from(boxStays)
    .where(and(isStanding, inArray(boxStays.siteId, bookedSites)))
    .all();

  const inOrder = inOrderOfTime(moves).sort((first, second) => first.day.localeCompare(second.day));
  const movesById = new Map(moves.map((move) => [move.id, move]));
  return replay(inOrder, standing).map((stay) => ({
    ...stay,
    startsWith: movesById.get(stay.startMoveId),
    endsWith: stay.endMoveId === null ? undefined : movesById.get(stay.endMoveId),
  }));
}

/** The pickup that is booked to take each box away, by the box's id. */
export function bookedPickups(planned: ReturnType<typeof plannedStays>) {
  return new Map(
    planned.flatMap(({ boxId, endsWith }) =>
      endsWith?.kind === 'pickup' ? [[boxId, { id: endsWith.id, scheduledDate: endsWith.at }] as const] : [],
    ),
  );
}

export function forecast(context: Context, { from, days, exceptJobId }: ForecastQuery): SizeForecast[] {
  const firstDay = from ?? dayAt(context.now, context.timeZone);
  const dates = Array.from({ length: days }, (_, offset) => addDays(firstDay, offset));
  const corrections = countCorrections(context.db);
  const standingBySize = countStandingBySize(context, corrections);
  const plannedBySize = Map.groupBy(plannedStays(context, exceptJobId), ({ boxId, size }) => {
    const changed = corrections.changedStays.get(boxId);
    return changed ? changed.to : sizeKey(size);
  });

  // Nobody has said when a repair or a yard dump will be done, so those boxes are counted on for no day.
  return ownedSizes(context.db).map((owned) => {
    const { size, sizeKey: key, totalCount, inRepair, loaded } = owned;
    const stays = plannedBySize.get(key) ?? [];
    function stockOn(date: string) {
      const delivered = stays.filter(({ startsWith }) => startsWith && startsWith.day <= date).length;
      const collected = stays.filter(({ endsWith }) => endsWith && endsWith.day <= date).length;
      const deployed = (standingBySize.get(key) ?? 0) + delivered - collected;
      return { date, deployed, available: freeOf(owned, deployed) };
    }
    return { size, totalCount, inRepair, loaded, days: dates.map(stockOn) };
  });
}
