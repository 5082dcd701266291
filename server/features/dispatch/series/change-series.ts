import { AppError, invalidField } from '#shared/errors.ts';
import type { JobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import { addDays, dayOf } from '#shared/values/dates.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import type { SeriesRow } from '#server/db/schema/series.ts';
import { bookingColumns, saveJob, statusColumns } from '#server/features/work/jobs/index.ts';
import { laterOrYesterday, readRecurrence, startSeries, startSeriesIfAsked, topUp } from './book-series.ts';
import { findSeries, saveSeries, waitingJobsAfter } from './store-series.ts';
import { templateOf } from './template.ts';

/** Does for a job's series what an edit of that job asks, and gives the job as it then is. */
export function carryToSeries(context: Context, before: JobRow, job: JobRow, input: JobChanges) {
  const day = dayOf(job.scheduledAt);
  const found = job.seriesId === null ? undefined : findSeries(context.db, job.seriesId);
  if (!found || !job.seriesDate) return startSeriesIfAsked(context, job, input);
  if (input.isRecurring === false) {
    endSeries(context, found, job.seriesDate);
    return job;
  }

  const isForLater = input.scope === 'later';
  const row = isForLater ? changeLaterJobs(context, found, before, job) : found;
  const rule = readRecurrence(context, input, row.startDate, row);
  const hasNewRhythm = rule.frequency !== row.frequency || rule.customDays !== row.customDays;
  if (hasNewRhythm || (isForLater && day !== dayOf(before.scheduledAt))) {
    // Other dates are another series: the old one ends here, and this job is the first of the new one.
    const newRule = readRecurrence(context, input, day, row);
    const first = saveJob(context, job, { seriesDate: null });
    endSeries(context, row, addDays(job.seriesDate, -1));
    return startSeries(context, first, newRule, row.template);
  }

  if (rule.endDate !== row.endDate) {
    if (rule.endDate && rule.endDate < job.seriesDate)
      throw invalidField('recurringEndDate', 'jobs.series.endBeforeJob');
    // The dates between an old end and today were not missed: nobody had ordered them.
    const madeThrough = laterOrYesterday(context, row.madeThrough);
    const resumed = saveSeries(context, row, { endDate: rule.endDate, stoppedAt: null, madeThrough });
    topUp(context, rule.endDate ? endSeries(context, resumed, rule.endDate) : resumed);
  }
  return job;
}

/** Only the fields that this edit changed are carried over, so a later job keeps its own exceptions. */
function changeLaterJobs(context: Context, row: SeriesRow, before: JobRow, job: JobRow) {
  const changed = differences(templateOf(before), templateOf(job))?.after ?? {};
  const { time, ...fields } = changed;
  const customerId = job.customerId === before.customerId ? undefined : job.customerId;

  for (const later of waitingJobsAfter(context.db, row.id, job.seriesDate ?? row.startDate)) {
    const schedule = time && { scheduledDate: `${dayOf(later.scheduledAt)}T${time}`, anyTime: job.anyTime };
    const columns = bookingColumns(context, fields.type ?? later.type, { ...fields, ...schedule, customerId }, later);
    saveJob(context, later, columns);
  }
  return saveSeries(context, row, { customerId, template: { ...row.template, ...changed } });
}

/** Takes back the jobs that were booked past the new end. Their dates are free again, should it be extended. */
function endSeries(context: Context, row: SeriesRow, endDate: string) {
  for (const later of waitingJobsAfter(context.db, row.id, endDate)) {
    saveJob(context, later, { deletedAt: context.now.toISOString(), seriesDate: null }, { kind: 'deleted' });
  }
  return saveSeries(context, row, { endDate, madeThrough: row.madeThrough < endDate ? row.madeThrough : endDate });
}

/** Cancels a job, if it is still open, and every later one of its series. No more are made. */
export function stopSeries(context: Context, job: JobRow) {
  const row = job.seriesId === null ? undefined : findSeries(context.db, job.seriesId);
  if (!row || !job.seriesDate) throw new AppError('conflict', { reason: 'jobs.series.notRecurring' });

  const now = context.now.toISOString();
  const stopped = [...(isOpen(job) ? [job] : []), ...waitingJobsAfter(context.db, row.id, job.seriesDate)];
  for (const each of stopped) saveJob(context, each, statusColumns(context, 'cancelled', now));
  saveSeries(context, row, { stoppedAt: now, endDate: job.seriesDate });
  return { cancelled: stopped.length };
}
