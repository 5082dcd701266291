// The dump is a fact about the box, and is noted at once. Its ticket is work on the hauling job, which may have moved on.
import { AppError } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import { mayEndInYard } from '#shared/rules/dispatch/yard-loads.ts';
import type { ConflictCause } from '#shared/schemas/dispatch/conflicts.ts';
import type { Work, WorkOrigin } from '#shared/schemas/dispatch/field-work.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import { dayAt, earliestOf, latestOf } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { dataEpoch } from '#server/db/stored-values.ts';
import {
  applyWork,
  fillBlanks,
  findWorkedJob,
  judgeTicket,
  keepLateWork,
  openConflictOf,
} from '#server/features/dispatch/field-work/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireOwnWork } from '#server/features/platform/users/index.ts';
import { findJob } from '#server/features/work/jobs/index.ts';
import { leftInYardAt } from './follow-job.ts';
import { findYardDump, isInYard, noteGiven, saveYardDump, wasEverGiven } from './store-dump.ts';

type DumpWork = Extract<Work, { kind: 'scale-ticket' | 'photo' }>;

/** Gives the conflict under which the ticket waits for the office, if it could not go onto the job. */
export function receiveDump(context: Context, jobKey: JobKey, origin: WorkOrigin, work: DumpWork) {
  const { job, mayDump } = findLoad(context, jobKey, origin);
  if (job && work.kind === 'scale-ticket' && (mayDump || isHaulToCome(job))) noteDumped(context, job, work.at);
  if (isBare(work)) return undefined;

  function keep(cause: ConflictCause) {
    const outcome = keepLateWork(context, job, { jobKey, origin, work }, cause);
    return 'conflict' in outcome ? outcome.conflict : undefined;
  }
  if (!job) return keep('lost');

  const verdict = judge(context, job, work, mayDump);
  if (verdict === 'known') fillBlanks(context, job, work);
  else if (verdict === 'apply') applyWork(context, job, work);
  else return keep(verdict);
  return undefined;
}

const isDesk = ({ actor }: Context) => can(actor, 'dispatch.write');

/** Its completion may wait as late work, or be on another phone after a restore. */
const isHaulToCome = ({ status, type }: JobRow) => status !== 'completed' && mayEndInYard(type);

const isBare = (work: DumpWork) =>
  work.kind === 'scale-ticket' && !(work.weightLbs ?? work.scaleTicketNumber ?? work.dumpSiteId ?? work.dumpNotListed);

/** Without `mayDump`, the driver once had the job, or may have before a restore, and the office decides. */
function findLoad(context: Context, jobKey: JobKey, origin: WorkOrigin) {
  const { db, actor } = context;
  requireOwnWork(context, origin);
  const known = isDesk(context) ? undefined : findJob(db, jobKey);
  if (known && wasEverGiven(db, known.id, actor.id)) return { job: known, mayDump: true };

  const owesTicket = known && findYardDump(db, known.id)?.dumpedById === actor.id;
  const job = owesTicket ? known : findWorkedJob(context, jobKey, origin);
  if (!job) return { job, mayDump: false };
  if (isDesk(context)) {
    if (leftInYardAt(job) === null) throw new AppError('conflict', { reason: 'yardDumps.errors.notInYard' });
    return { job, mayDump: true };
  }
  // A restore may have lost that it was given to them.
  const isFromBeforeRestore = origin.dataEpoch && origin.dataEpoch !== dataEpoch.read(db);
  if (isFromBeforeRestore && isInYard(db, job.id)) {
    noteGiven(db, job.id, actor.id);
    return { job, mayDump: true };
  }
  return { job, mayDump: job.assignedDriverId === actor.id && mayEndInYard(job.type) };
}

/** Of two reports the earlier stands, in whichever order they come. So a ticket that follows does not move the dump. */
function noteDumped(context: Context, job: JobRow, reportedAt: string) {
  const { db, actor, now, timeZone } = context;
  // There is none yet if the job's completion is still on its way, and none left if a desk has undone that.
  const row = findYardDump(db, job.id);
  // Phones' clocks differ, and a load is dumped neither in the future nor before it is hauled.
  const dumpedAt = latestOf(earliestOf(reportedAt, now.toISOString()), job.completedAt);
  if (row?.dumpDay && row.dumpedAt !== null && row.dumpedAt <= dumpedAt) return;

  const dumpDay = dayAt(dumpedAt, timeZone);
  const dumpedById = isDesk(context) ? (row?.dumpedById ?? row?.driverId ?? null) : actor.id;
  saveYardDump(context, { jobId: job.id, day: row?.day ?? dumpDay, dumpedAt, dumpDay, dumpedById });
  recordEvent(context, { entity: 'job', entityId: job.id, kind: 'yard-dumped', occurredAt: dumpedAt });
}

function judge(context: Context, job: JobRow, work: DumpWork, mayDump: boolean) {
  if (job.deletedAt) return 'deleted';
  if (!isDesk(context)) {
    // One trip is decided as a whole, so the rest of it follows the part that already waits.
    const waiting = openConflictOf(context, job.uuid);
    if (waiting) return waiting.cause;
    if (!mayDump) return 'reassigned';
    if (job.status === 'cancelled') return 'cancelled';
  }
  if (work.kind === 'photo') return 'apply';
  const verdict = judgeTicket(job, work);
  // A desk's weight is a correction.
  return verdict === 'weighed' && isDesk(context) ? 'apply' : verdict;
}
