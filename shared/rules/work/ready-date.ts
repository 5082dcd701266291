import type { JobType } from '../../values/job-kinds.ts';

/** These end a box's rental days, so their bills count the days up to the ready date. */
export const countsDays = (type: JobType) => type === 'pickup' || type === 'exchange' || type === 'dump-and-return';

/** Whether moving a job from one day to another adds days that go unbilled, unless the customer asked for them. */
export function addsRentalDays(job: { type: JobType; readyDate?: string | null }, fromDay: string, toDay: string) {
  return countsDays(job.type) && toDay > fromDay && toDay > (job.readyDate || toDay);
}
