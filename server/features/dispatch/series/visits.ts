// A visit is a job of a series. Its `seriesDate` is the date of the rule that it stands for, wherever it is moved, so
// that a date which was moved, cancelled or deleted is not booked again. A visit that a stop or an end took has none.
import { eq } from 'drizzle-orm';
import { dayOf } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { selectJobs } from '#server/db/select-jobs.ts';
import { saveJob } from '#server/features/work/jobs/index.ts';

/** All of them, deleted ones too, in the order of the job list. */
export const visitsOf = (db: Db, seriesId: number) =>
  selectJobs(db).where(eq(jobs.seriesId, seriesId)).orderBy(jobs.scheduledAt, jobs.id).all();

export const dayOfVisit = (visit: Pick<JobRow, 'scheduledAt'>) => dayOf(visit.scheduledAt);

/** Nobody has started it. Only such a visit follows a change of its series. */
export const isWaiting = (visit: JobRow) => visit.status === 'scheduled' && visit.deletedAt === null;

export const isCalledOff = (visit: Pick<JobRow, 'status' | 'outcome' | 'deletedAt'>) =>
  visit.deletedAt !== null || (visit.status === 'cancelled' && visit.outcome === null);

/** "Later" is what the user sees: after this one on the calendar. */
export function isLater(visit: JobRow, job: JobRow) {
  if (visit.id === job.id) return false;
  return visit.scheduledAt === job.scheduledAt ? visit.id > job.id : visit.scheduledAt > job.scheduledAt;
}

export const waitingAfter = (visits: JobRow[], job: JobRow) =>
  visits.filter((visit) => isWaiting(visit) && isLater(visit, job));

/** Of some dates of a series, those that no visit stands for. */
export function unbooked(db: Db, seriesId: number, dates: string[]) {
  if (dates.length === 0) return dates;
  const { seriesDate, scheduledAt, status, outcome, deletedAt } = jobs;
  const booked = db
    .select({ seriesDate, scheduledAt, status, outcome, deletedAt })
    .from(jobs)
    .where(eq(jobs.seriesId, seriesId))
    .all()
    // A visit that was set back to Scheduled after a stop stands for the day that it is on.
    .map((visit) => visit.seriesDate ?? (isCalledOff(visit) ? null : dayOfVisit(visit)));
  const bookedDates = new Set(booked);
  return dates.filter((date) => !bookedDates.has(date));
}

/** Not through `saveJob`: nobody sees this date, so it is no new version of the job, which may be billed already. */
export function setSeriesDate(db: Db, { id }: JobRow, seriesDate: string | null) {
  db.update(jobs).set({ seriesDate }).where(eq(jobs.id, id)).run();
}

export function withdraw(context: Context, visit: JobRow) {
  saveJob(context, visit, { deletedAt: context.now.toISOString() }, { kind: 'deleted' });
}
