import { countsDays } from '#shared/rules/work/ready-date.ts';
import type { JobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import { dayOf, DEFAULT_TIME, timeOf } from '#shared/values/dates.ts';
import type { JobType } from '#shared/values/job-kinds.ts';
import { toSchedule } from '#shared/values/schedule.ts';
import { windowSortTime } from '#shared/values/time-window.ts';
import type { Context } from '#server/context.ts';
import { sentOrKept } from '#server/db/changes.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import type { JobColumns } from './store-job.ts';

/** With a window, a job has no time of its own, and is kept at the one by which the window sorts in every list. */
export function scheduleColumns(context: Context, input: JobChanges, job?: JobRow): JobColumns {
  const sent = timeColumns(context, input, job);
  const timeWindow = job && givesExactTime(input, sent, job) ? null : sentOrKept(input.timeWindow, job?.timeWindow);
  const scheduledAt = sent.scheduledAt ?? job?.scheduledAt;
  const at = (time: string) => scheduledAt && `${dayOf(scheduledAt)}T${time}`;
  if (timeWindow) return { timeWindow, anyTime: true, scheduledAt: at(windowSortTime(timeWindow)) };
  if (!job?.timeWindow) return sent;
  return { ...sent, timeWindow: null, ...(sent.anyTime !== false && { scheduledAt: at(DEFAULT_TIME) }) };
}

/** A program that knows nothing of windows may still set a time. Sending back what it was given sets none. */
function givesExactTime({ timeWindow, anyTime }: JobChanges, sent: JobColumns, job: JobRow) {
  if (anyTime === false) return timeWindow === undefined || timeWindow === job.timeWindow;
  const hasNewTime = sent.anyTime === false && timeOf(sent.scheduledAt ?? job.scheduledAt) !== timeOf(job.scheduledAt);
  return timeWindow === undefined && hasNewTime;
}

function timeColumns({ timeZone }: Context, { scheduledDate, anyTime }: JobChanges, job?: JobRow): JobColumns {
  if (scheduledDate === undefined) return { anyTime };
  const schedule = toSchedule(scheduledDate, timeZone);
  // A client that sends back the 09:00 it was given has not promised the customer a time.
  const isEcho = job?.anyTime === true && job.scheduledAt === schedule.scheduledAt;
  return { scheduledAt: schedule.scheduledAt, anyTime: anyTime ?? (schedule.anyTime || isEcho) };
}

/** The ready date stays where it is, so that our lateness is not charged, unless the customer asked for the new day. */
export function readyDateOf(type: JobType, scheduledAt: string | undefined, input: JobChanges, job?: JobRow) {
  const isSent = input.readyDate !== undefined && input.readyDate !== job?.readyDate;
  if (!job || isSent) return input.readyDate;

  const day = dayOf(scheduledAt ?? job.scheduledAt);
  const customerAsked = input.movedBy === 'customer' && day !== dayOf(job.scheduledAt);
  // Nobody was asked who moved the job while its days did not count.
  const beginsToCount = countsDays(type) && !countsDays(job.type);
  return customerAsked || beginsToCount ? day : undefined;
}
