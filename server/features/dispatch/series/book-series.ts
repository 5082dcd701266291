import { and, eq, isNull, lt, or } from 'drizzle-orm';
import { invalidField } from '#shared/errors.ts';
import { dueDates, type Recurrence } from '#shared/rules/dispatch/recurrence.ts';
import type { JobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import { addDays, dayAt, dayOf } from '#shared/values/dates.ts';
import { toSchedule } from '#shared/values/schedule.ts';
import type { Context } from '#server/context.ts';
import { inTransaction } from '#server/db/connection.ts';
import { jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { series, type SeriesRow, type SeriesTemplate } from '#server/db/schema/series.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findCustomer } from '#server/features/records/customers/index.ts';
import { bookJob, saveJob } from '#server/features/work/jobs/index.ts';
import { systemContext, type Services } from '#server/services.ts';
import { saveSeries } from './store-series.ts';
import { bookingFor, templateOf } from './template.ts';

export function laterOrYesterday({ now, timeZone }: Context, day: string) {
  const yesterday = addDays(dayAt(now, timeZone), -1);
  return day > yesterday ? day : yesterday;
}

/** Makes a job the first of a new series, and books the ones that follow. */
export function startSeries(
  context: Context,
  job: JobRow,
  rule: Recurrence,
  template: SeriesTemplate = templateOf(job),
) {
  // A series that is entered with a start in the past has missed nothing: it was not ours to book then.
  const madeThrough = laterOrYesterday(context, rule.startDate);
  const row = context.db
    .insert(series)
    .values({ ...rule, customerId: job.customerId, madeThrough, template })
    .returning()
    .get();
  recordEvent(context, { entity: 'series', entityId: row.id, kind: 'created', after: row });

  const first = saveJob(context, job, { seriesId: row.id, seriesDate: rule.startDate }, { kind: 'series-started' });
  topUp(context, row);
  return first;
}

export function startSeriesIfAsked(context: Context, job: JobRow, input: JobChanges) {
  return input.isRecurring ? startSeries(context, job, readRecurrence(context, input, dayOf(job.scheduledAt))) : job;
}

/** The rule that a booking asks for. What it leaves out is kept from the present rule, if there is one. */
export function readRecurrence(
  { timeZone }: Context,
  input: JobChanges,
  startDate: string,
  kept?: Recurrence,
): Recurrence {
  const frequency = input.recurringFrequency ?? kept?.frequency;
  if (!frequency) throw invalidField('recurringFrequency', 'validation.required');

  const customDays = frequency === 'custom' ? (input.customRecurringDays ?? kept?.customDays ?? null) : null;
  if (frequency === 'custom' && !customDays) throw invalidField('customRecurringDays', 'validation.required');

  const { recurringEndDate = kept?.endDate } = input;
  const endDate = recurringEndDate ? dayOf(toSchedule(recurringEndDate, timeZone).scheduledAt) : null;
  // A series that was rebooked from its first job ends before it starts, and its leftover jobs can still be edited.
  const isKept = endDate === kept?.endDate && startDate === kept.startDate;
  if (endDate && endDate < startDate && !isKept) throw invalidField('recurringEndDate', 'validation.endBeforeStart');
  return { frequency, customDays, startDate, endDate };
}

/** Makes the jobs that are due, notes the dates that were missed, and tells whether there was any of either. */
export function topUp(context: Context, row: SeriesRow) {
  const { db, now, timeZone } = context;
  const { missed, upcoming } = dueDates(row, dayAt(now, timeZone));
  const madeThrough = upcoming.at(-1) ?? missed.at(-1);
  if (row.stoppedAt || !madeThrough) return false;
  if (row.customerId !== null && !findCustomer(db, row.customerId)) {
    saveSeries(context, row, { stoppedAt: now.toISOString() });
    return false;
  }

  for (const seriesDate of upcoming) {
    // A series that was shortened and then extended passes its old dates again.
    const isMade = db
      .select({ id: jobs.id })
      .from(jobs)
      .where(and(eq(jobs.seriesId, row.id), eq(jobs.seriesDate, seriesDate)))
      .get();
    if (!isMade) bookJob(context, bookingFor(db, row, seriesDate), { seriesId: row.id, seriesDate });
  }
  const missedDates = missed.length > 0 ? [...(row.missedDates ?? []), ...missed] : undefined;
  saveSeries(context, row, { madeThrough, missedDates });
  return true;
}

export function topUpEverySeries(services: Services) {
  const { db, log, live } = services;
  const context = systemContext(services);
  const isRunning = and(isNull(series.stoppedAt), or(isNull(series.endDate), lt(series.madeThrough, series.endDate)));

  let hasNews = false;
  for (const row of db.select().from(series).where(isRunning).all()) {
    try {
      hasNews = inTransaction(db, () => topUp(context, row)) || hasNews;
    } catch (error) {
      // The other series still get their jobs, and this one is tried again at the next run.
      log.error({ err: error, seriesId: row.id }, 'A recurring job could not be booked');
    }
  }
  if (hasNews) live.publish(['jobs']);
}
