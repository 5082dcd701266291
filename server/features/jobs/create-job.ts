import { dayOf } from '#shared/rules/dates.ts';
import { toSchedule } from '#shared/rules/schedule.ts';
import type { JobInput } from '#shared/schemas/jobs.ts';
import type { Context } from '#server/context.ts';
import { bookingColumns } from './booking-columns.ts';
import { insertJob } from './store-job.ts';

export function createJob(context: Context, input: JobInput) {
  const { scheduledAt } = toSchedule(input.scheduledDate, context.timeZone);
  const columns = bookingColumns(context, input.type, input);
  return insertJob(context, {
    ...columns,
    type: input.type,
    scheduledAt,
    readyDate: columns.readyDate ?? dayOf(scheduledAt),
  });
}
