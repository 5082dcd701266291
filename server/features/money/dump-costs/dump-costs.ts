// Reconciling locks a job, but not its dump cost: the dump's own bill often comes weeks later.
import { isNull } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { dumpSiteIdOf, UNLISTED_DUMP, wentToUnlistedDump } from '#shared/rules/money/dump-cost.ts';
import type { DumpCostDecision, DumpCostInput } from '#shared/schemas/money/dump-costs.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import { weightRule } from '#shared/values/job-kinds.ts';
import { formatCents } from '#shared/values/money.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { dumpSites } from '#server/db/schema/dump-sites.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { findDumpSite } from '#server/features/records/dump-sites/index.ts';
import { requireJob, saveJob } from '#server/features/work/jobs/index.ts';

function findDumpSiteNamed(db: Db, name: string) {
  const sites = db.select().from(dumpSites).where(isNull(dumpSites.deletedAt)).all();
  return sites.find((site) => nameKey(site.name) === nameKey(name));
}

/** The minimum fee is that of the dump site which the facility names, else of the job's own. */
export function setDumpCost(context: Context, key: JobKey, input: DumpCostInput) {
  const { db } = context;
  const { dumpCostPerTon = null, dumpCostPerLoad = null, dumpFacility, notes } = input;
  const job = requireJob(context, key);
  if (weightRule(job.type) === 'none') throw new AppError('conflict', { reason: 'dumpCosts.nothingDumped' });

  const ownSiteId = dumpSiteIdOf(job);
  const named = dumpFacility && dumpFacility !== job.dumpFacility ? findDumpSiteNamed(db, dumpFacility) : undefined;
  const site = named ?? (ownSiteId === null ? undefined : findDumpSite(db, ownSiteId));
  const keepsMinimum = job.dumpCentsPerTon !== null && (site?.id ?? null) === ownSiteId;
  const minimumCents = keepsMinimum ? job.dumpMinimumCents : (site?.minimumFeeCents ?? null);
  const facility = named?.name ?? (dumpFacility === undefined ? (job.dumpFacility ?? site?.name) : dumpFacility);

  const changes = {
    dumpCentsPerTon: dumpCostPerTon,
    dumpCentsPerLoad: dumpCostPerLoad,
    dumpMinimumCents: dumpCostPerTon === null ? null : minimumCents,
    dumpSiteId: named?.id,
    dumpFacility: !facility && wentToUnlistedDump(job) ? UNLISTED_DUMP : facility,
    dumpCostNotes: notes,
    dumpCostStatus: job.dumpCostStatus === 'rejected' ? ('pending' as const) : undefined,
  };
  return saveJob(context, job, changes, { kind: 'dump-cost-set' });
}

/** With `approved: false`, rejects it. */
export function approveDumpCost(context: Context, job: JobRow, { approved, notes, totalDumpCost }: DumpCostDecision) {
  if (job.dumpCostCents === null) throw new AppError('conflict', { reason: 'dumpCosts.noCostYet' });
  if (totalDumpCost !== undefined && totalDumpCost !== job.dumpCostCents) {
    const values = { amount: formatCents(job.dumpCostCents) };
    throw new AppError('conflict', { reason: { key: 'dumpCosts.costChanged', values } });
  }

  const dumpCostStatus = approved ? 'approved' : 'rejected';
  const changes = { dumpCostStatus, dumpCostNotes: notes ?? undefined } as const;
  return saveJob(context, job, changes, { kind: `dump-cost-${dumpCostStatus}` });
}
