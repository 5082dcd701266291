import { can } from '#shared/permissions.ts';
import { wasLeftInYard } from '#shared/rules/dispatch/yard-loads.ts';
import { dayAt, latestOf } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import type { YardDumpRow } from '#server/db/schema/yard-dumps.ts';
import { findYardDump, putBackInYard, removeYardDump, saveYardDump } from './store-dump.ts';

/** When the job left its load in the yard, if it did. */
export const leftInYardAt = (job: JobRow) => (job.deletedAt === null && wasLeftInYard(job) ? job.completedAt : null);

/** Keeps a job's yard dump in step with the job, whoever changed that and by whichever route. */
export function followYardDump(context: Context, job: JobRow, before?: JobRow) {
  if (job.status !== 'completed' && before?.status !== 'completed') return;
  const loadedAt = leftInYardAt(job);
  let row = findYardDump(context.db, job.id);
  // A reported dump stays through all else: the job may be completed again, and the dump's statement will have the load.
  if (row && (row.dumpDay === null ? loadedAt === null : isHauledAgain(context, job, before, row))) {
    removeYardDump(context, job.id);
    row = undefined;
  }
  if (loadedAt === null || row?.dumpDay) return;

  // With no report of a dump, the weight says whether there was one.
  const isWeighed = job.weightLbs !== null;
  if (row && isWeighed === (row.dumpedAt !== null)) return;
  if (row && !isWeighed) return putBackInYard(context, row);
  const dumpedAt = isWeighed ? latestOf(loadedAt, context.now.toISOString()) : null;
  saveYardDump(context, { jobId: job.id, day: row?.day ?? dayAt(loadedAt, context.timeZone), dumpedAt });
}

/** A driver has completed a reopened job since its dump, and the old ticket is not on it. A desk only mends a status. */
function isHauledAgain({ actor }: Context, job: JobRow, before: JobRow | undefined, { dumpedAt }: YardDumpRow) {
  if (before?.status === 'completed' || can(actor, 'dispatch.write')) return false;
  const keepsTicket = job.weightLbs !== null && job.weightLbs === before?.weightLbs;
  return job.completedAt !== null && dumpedAt !== null && job.completedAt > dumpedAt && !keepsTicket;
}
