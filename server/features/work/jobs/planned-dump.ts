// A plan may choose the dump of a job that names none. The job then has it as its drop-off, marked as the planner's.
import { invalidField } from '#shared/errors.ts';
import type { Move } from '#shared/rules/dispatch/route-order.ts';
import { weightRule } from '#shared/values/job-kinds.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { findDumpSite } from '#server/features/records/dump-sites/index.ts';

type Columns = Partial<JobRow>;

const noDump = { dropOffSiteId: null, dropOffAddress: null, isDumpPlanned: null };

/** Null where a move names none, or one that has been deleted since. */
export function dumpOfMove(db: Db, { to }: Move) {
  if (!to.dumpSiteId) return null;
  const dump = findDumpSite(db, to.dumpSiteId);
  if (!dump) throw invalidField('dumpSiteId', 'errors.dump_site_not_found');
  return dump.deletedAt ? null : dump;
}

/** What a move does to its job's dump. It never replaces one that a person named, or that another plan chose since. */
export function dumpColumnsOfMove(db: Db, job: JobRow, move: Move): Columns {
  if (move.to.dumpSiteId === undefined || weightRule(job.type) !== 'required') return {};
  const isNamed = !job.isDumpPlanned && (job.dropOffSiteId !== null || job.dropOffAddress !== null);
  if (isNamed || job.dropOffSiteId !== (move.from.dumpSiteId ?? null)) return {};
  const dump = dumpOfMove(db, move);
  return dump ? { dropOffSiteId: dump.id, dropOffAddress: dump.address, isDumpPlanned: true } : noDump;
}

/** A dump or an address that a person picks is theirs. A dump that a plan chose for another load goes. */
export function followPlannedDump(db: Db, job: Columns, sent: Columns, before?: JobRow): Columns {
  if (!before?.isDumpPlanned || sent.isDumpPlanned !== undefined) return {};
  const { type = before.type, dropOffSiteId, dropOffAddress } = job;
  if (!dropOffSiteId || dropOffSiteId !== before.dropOffSiteId) return { isDumpPlanned: null };
  if (dropOffAddress !== before.dropOffAddress && dropOffAddress !== findDumpSite(db, dropOffSiteId)?.address) {
    return { dropOffSiteId: null, isDumpPlanned: null };
  }
  const hasOtherLoad = job.status === 'scheduled' && job.materialId !== before.materialId;
  return hasOtherLoad || weightRule(type) !== 'required' ? noDump : {};
}

/** For a job that is booked after the pattern of this one. A plan's dump was for one day's route. */
export const namedDropOff = ({ isDumpPlanned, dropOffAddress, dropOffSiteId }: JobRow) =>
  isDumpPlanned ? { dropOffAddress: null, dropOffSiteId: null } : { dropOffAddress, dropOffSiteId };
