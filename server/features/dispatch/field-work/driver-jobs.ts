import { sql } from 'drizzle-orm';
import { DAY_MS } from '#shared/values/durations.ts';
import { driverCollects } from '#shared/values/job-kinds.ts';
import { asDriver, type Context } from '#server/context.ts';
import { awaitsTicket, isDryRun, isLive, isOpenJob, jobs } from '#server/db/schema/jobs.ts';
import { jobList } from '#server/features/work/jobs/index.ts';

const RECENT_MS = 7 * DAY_MS;
/** For a company that neither weighs nor bills here. As the newest get their tickets, older ones follow. */
const MAX_MISSING_TICKETS = 100;

const inDispatchOrder = sql`substr(scheduled_at, 1, 10), route_position nulls last, scheduled_at, id`;

/** A driver's open jobs, the last seven days' and those that lack a ticket. */
export function isOnPhone(context: Context) {
  const idsOfMine = sql`select id from jobs where assigned_driver_id = ${context.actor.id}`;
  const since = new Date(context.now.getTime() - RECENT_MS).toISOString();
  // A union, so that each part can use its own index.
  return sql`${jobs.id} in (
    ${idsOfMine} and ${isOpenJob}
    union all ${idsOfMine} and ${isLive} and completed_at >= ${since}
    union all ${idsOfMine} and ${isDryRun} and cancelled_at >= ${since}
    union all select id from (${idsOfMine} and ${awaitsTicket} order by completed_at desc limit ${MAX_MISSING_TICKETS}))`;
}

/** By day, and then in dispatch order. A phone stores these, so they never hold what only a desk may see. */
export function driverJobs(context: Context) {
  const actor = context.actor.alsoDrives ? asDriver(context.actor) : context.actor;
  return jobList({ ...context, actor }, isOnPhone(context), [inDispatchOrder], { withPhotos: true });
}

export function collectsOnAnyJob(context: Context) {
  const methods = context.db.selectDistinct({ method: jobs.paymentMethod }).from(jobs).where(isOnPhone(context)).all();
  return methods.some(({ method }) => driverCollects(method));
}
