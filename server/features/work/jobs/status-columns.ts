import type { JobStatus } from '#shared/values/job-kinds.ts';
import { CLOCK_TOLERANCE_MS, toInstant } from '#shared/values/schedule.ts';
import { userIdOf, type Context } from '#server/context.ts';
import type { JobColumns } from './store-job.ts';

/** The instant of a reported time, or now when none was reported. */
export function whenItHappened({ now, timeZone }: Context, reported: string | null | undefined) {
  return reported ? toInstant(reported, timeZone, now) : now.toISOString();
}

/** The columns that put a job in a status as of an instant, and clear what a later status had left. */
export function statusColumns({ actor, now }: Context, status: JobStatus, at: string): JobColumns {
  const cleared = {
    status,
    completedAt: null,
    completedById: null,
    cancelledAt: null,
    outcome: null,
    dryRunReason: null,
  };
  const flag = Date.parse(at) > now.getTime() + CLOCK_TOLERANCE_MS ? { timeFlagged: true } : {};
  switch (status) {
    case 'scheduled':
      return { ...cleared, startedAt: null, timeFlagged: false };
    case 'in-progress':
      return { ...cleared, ...flag, startedAt: at };
    case 'completed':
      return { ...cleared, ...flag, completedAt: at, completedById: userIdOf(actor) };
    case 'cancelled':
      return { ...cleared, ...flag, cancelledAt: at };
  }
}
