import { dayOf } from '#shared/rules/dates.ts';
import { toSchedule } from '#shared/rules/schedule.ts';
import type { JobInput } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import { readRecurrence } from '#server/features/dispatch/series/read-recurrence.ts';
import { startSeries } from '#server/features/dispatch/series/start-series.ts';
import { bookJob } from './book-job.ts';

export function createJob(context: Context, input: JobInput) {
  if (!input.isRecurring) return bookJob(context, input);
  const startDate = dayOf(toSchedule(input.scheduledDate, context.timeZone).scheduledAt);
  return startSeries(context, bookJob(context, input), readRecurrence(context, input, startDate));
}
