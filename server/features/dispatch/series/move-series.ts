import { nearestDate, usualGap, type Recurrence } from '#shared/rules/dispatch/recurrence.ts';
import { addDays, daysBetween, isDay, timeOf } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import type { SeriesRow } from '#server/db/schema/series.ts';
import { saveJob } from '#server/features/work/jobs/index.ts';
import { saveSeries } from './store-series.ts';
import { withoutStoppedPrices } from './template.ts';
import { dayOfVisit, isLater, isWaiting, setSeriesDate, visitsOf, withdraw } from './visits.ts';

export const hasSameRhythm = (first: Recurrence, second: Recurrence) =>
  first.frequency === second.frequency && first.customDays === second.customDays;

const dateOf = (visit: JobRow) => visit.seriesDate ?? dayOfVisit(visit);
const distance = (first: string, second: string) => Math.abs(daysBetween(first, second));

/** Gives each date of the new rule to the visit that comes closest to it, once all are shifted by some days. */
function shareOutDates(rule: Recurrence, visits: JobRow[], days: number) {
  const claims = visits.map((visit) => {
    const shifted = addDays(dateOf(visit), days);
    const date = nearestDate(rule, shifted);
    return { id: visit.id, date, distance: distance(shifted, date) };
  });
  const holders = new Map<string, number>();
  for (const { id, date } of claims.toSorted((first, second) => first.distance - second.distance)) {
    if (date !== rule.startDate && !holders.has(date)) holders.set(date, id);
  }
  return new Map([...holders].map(([date, id]) => [id, date]));
}

function moveVisit(context: Context, visit: JobRow, day: string) {
  if (day === dayOfVisit(visit)) return;
  // The whole order has moved, so the box is not ready any sooner than its visit.
  saveJob(context, visit, { scheduledAt: `${day}T${timeOf(visit.scheduledAt)}`, readyDate: day, routePosition: null });
}

/**
 * Puts the visits after a job on the dates of a rule that starts with it. Each stays the job that it is, with its own
 * notes and price, and one that was skipped or done keeps its new date from being booked.
 */
export function moveSeries(context: Context, row: SeriesRow, seen: JobRow, rule: Recurrence) {
  const { db } = context;
  const visits = visitsOf(db, row.id);
  const later = visits.filter((visit) =>
    isWaiting(visit) ? isLater(visit, seen) : visit.id !== seen.id && (visit.seriesDate ?? '') > dayOfVisit(seen),
  );
  // A job that was put off by a day or two still marks its week. One that has passed other visits does not.
  const from = distance(dateOf(seen), dayOfVisit(seen)) < usualGap(row) ? dateOf(seen) : dayOfVisit(seen);
  const dates = shareOutDates(rule, later, daysBetween(from, rule.startDate));

  // No two visits may stand for one date, even for a moment.
  for (const visit of visits) {
    if (later.includes(visit) || (visit.seriesDate ?? '') >= rule.startDate) setSeriesDate(db, visit, null);
  }
  setSeriesDate(db, seen, rule.startDate);

  const days = daysBetween(dayOfVisit(seen), rule.startDate);
  for (const visit of later) {
    const date = dates.get(visit.id);
    if (date) setSeriesDate(db, visit, date);
    if (!isWaiting(visit)) continue;
    // A visit too many for its week was put there by hand, and moves along. Another rhythm has no room for it.
    const day = date ?? (hasSameRhythm(rule, row) ? addDays(dayOfVisit(visit), days) : undefined);
    if (day && isDay(day)) moveVisit(context, visit, day);
    else withdraw(context, visit);
  }
  return saveSeries(context, row, {
    ...rule,
    madeThrough: rule.startDate,
    template: withoutStoppedPrices(row.template),
  });
}
