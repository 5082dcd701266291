import type { JobInput } from '#shared/schemas/work/jobs/jobs.ts';
import { dayOf } from '#shared/values/dates.ts';
import { toSchedule } from '#shared/values/schedule.ts';
import type { Context } from '#server/context.ts';
import { bookingColumns } from './booking-columns.ts';
import { insertJob, type JobColumns } from './store-job.ts';

/** Makes one job, whether a dispatcher or a series asks for it. */
export function bookJob(context: Context, input: JobInput, inSeries?: Pick<JobColumns, 'seriesId' | 'seriesDate'>) {
  const { scheduledAt } = toSchedule(input.scheduledDate, context.timeZone);
  const columns = bookingColumns(context, input.type, input);
  const readyDate = columns.readyDate ?? dayOf(scheduledAt);
  return insertJob(context, { ...columns, ...inSeries, type: input.type, scheduledAt, readyDate });
}

export const createJob = (context: Context, input: JobInput) =>
  context.hooks.job.booked(context, bookJob(context, input), input);
