import { isDeepStrictEqual } from 'node:util';
import { dumpSiteIdOf, loadCostCents, wentToUnlistedDump, type DumpRate } from '#shared/rules/money/dump-cost.ts';
import { isScrapLoad, weightRule, type JobType } from '#shared/values/job-kinds.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { dumpRateAt, findDumpSite } from '#server/features/records/dump-sites/index.ts';
import { hasMaterials } from '#server/features/records/materials/index.ts';
import { movesAsBefore } from '#server/features/work/inventory/index.ts';
import { materialsOf } from '#server/features/work/jobs/index.ts';
import { hasTypedDump } from './dump-name.ts';

type Columns = Partial<JobRow>;
type Load = Columns & { type: JobType };

const rateOf = (job: Columns = {}): DumpRate => ({
  centsPerTon: job.dumpCentsPerTon ?? null,
  minimumCents: job.dumpMinimumCents ?? null,
  centsPerLoad: job.dumpCentsPerLoad ?? null,
});

const rateColumns = (rate: DumpRate): Columns => ({
  dumpCentsPerTon: rate.centsPerTon,
  dumpMinimumCents: rate.minimumCents,
  dumpCentsPerLoad: rate.centsPerLoad,
});

const noRate = rateColumns(rateOf());
const hasRate = (job: Columns) => job.dumpCentsPerTon != null || job.dumpCentsPerLoad != null;

/** Works the cost out again when the weight or rate changes, which also takes back an approval or a rejection. */
export function dumpCostColumns(db: Db, job: Load, sent: Columns, before?: JobRow): Columns {
  if (sent.dumpCostCents !== undefined) return {};

  const isTyped = sent.dumpCentsPerTon !== undefined;
  const material = !isTyped && staysApproved(job, before) ? {} : materialColumns(db, job, before);
  const rate = isTyped
    ? { dumpCentsPerLoad: sent.dumpCentsPerLoad ?? null }
    : rateOfDumpSite(db, { ...job, ...material }, before);
  const [load, columns] = [
    { ...job, ...rate },
    { ...material, ...rate },
  ];
  if (isDeepStrictEqual(costInputs(load), costInputs(before))) return columns;

  const cents = loadCostCents(load.weightLbs ?? null, rateOf(load));
  if (cents !== null) return { ...columns, dumpCostCents: cents, dumpCostStatus: 'pending' };
  if (before && hasImportedCost(before)) return { ...columns, dumpCostStatus: 'pending' };
  return { ...columns, dumpCostCents: null, dumpCostStatus: null };
}

const costInputs = (job: Columns = {}) => [rateOf(job), job.dumpCentsPerLoad == null && (job.weightLbs ?? null)];

/** Imported history brings a cost without the weight and rate that would give it back. */
const hasImportedCost = (job: JobRow) =>
  job.dumpCostCents !== null && loadCostCents(job.weightLbs, rateOf(job)) === null;

const isDone = (job: Load) => job.status === 'completed' && weightRule(job.type) !== 'none';
const isWeighed = (job: Load) => isDone(job) && job.weightLbs != null;
/** A relocation is known to have reached a dump only by its weight. */
const isDumped = (job: Load) => isDone(job) && weightRule(job.type) === 'required';

/** An approved cost is what the dump's ticket said, whatever we call the load afterwards. */
const staysApproved = (job: Load, before?: JobRow) =>
  before !== undefined &&
  job.dumpCostStatus === 'approved' &&
  job.weightLbs === before.weightLbs &&
  dumpSiteIdOf(job) === dumpSiteIdOf(before);

/** Today's rate for a material says nothing about a load that was hauled before it was imported. */
const isImportedHistory = ({ importId, completedAt, createdAt }: Columns) =>
  Boolean(importId && completedAt && (!createdAt || completedAt <= createdAt));

function materialColumns(db: Db, job: Load, before?: JobRow): Columns {
  if (!(isDone(job) || hasRate(job)) || isImportedHistory(job) || !hasMaterials(db)) return {};
  // The ledger hears of a change only after the job is written.
  const { loadMaterialId } = materialsOf(db, job, isDone(job) && movesAsBefore(job, before));
  return loadMaterialId === (job.dumpMaterialId ?? null) ? {} : { dumpMaterialId: loadMaterialId };
}

/** The job copies the site's rate once there is a cost to work out, so a later change of rate leaves history alone. */
function rateOfDumpSite(db: Db, job: Load, before?: JobRow): Columns {
  if (before && wentToUnlistedDump(job) && !wentToUnlistedDump(before)) {
    // The office may already know where it went. Otherwise the rate was that of a dump which never saw the load.
    if (hasTypedDump(db, before)) return { dumpFacility: before.dumpFacility };
    return dumpSiteIdOf(before) === null ? {} : noRate;
  }
  const nameless = before && job.dumpSiteId && wentToUnlistedDump(before) && !isWeighed(job) && { dumpFacility: null };
  const siteId = dumpSiteIdOf(job);
  const site = siteId !== null && (isDone(job) || hasRate(job)) ? findDumpSite(db, siteId) : undefined;
  if (!site) return nameless || {};

  const rate = dumpRateAt(db, site, job.dumpMaterialId ?? null);
  const isPerLoad = rate?.centsPerLoad != null && isDumped(job);
  if (nameless && !isPerLoad && job.dumpCentsPerLoad == null) return nameless;
  if (!(isWeighed(job) || isPerLoad || hasRate(job))) return {};

  const siteChanged = siteId !== (before ? dumpSiteIdOf(before) : null);
  const scrapChanged = isScrapLoad(job) !== isScrapLoad(before ?? {});
  const justWeighed = isWeighed(job) && !(before && isWeighed(before) && before.weightLbs === job.weightLbs);
  const justDumped = isPerLoad && !(before && isDumped(before));
  // Another material matters only where the dump charges otherwise for it.
  const rateChanged =
    !isScrapLoad(job) && !isDeepStrictEqual(rate, dumpRateAt(db, site, before?.dumpMaterialId ?? null));
  if (!(siteChanged || rateChanged || scrapChanged || ((justWeighed || justDumped) && !hasRate(job)))) return {};

  const dumpFacility = site.name;
  if (hasRate(job) && !siteChanged && !rateChanged) {
    // A load that turns out to be scrap loses a cost that was only filled in, not one that somebody typed or approved.
    const { centsPerTon, centsPerLoad } = rateOf(job);
    const wasFilledIn = centsPerTon === rate?.centsPerTon && centsPerLoad === rate.centsPerLoad;
    return isScrapLoad(job) && job.dumpCostStatus === 'pending' && wasFilledIn ? noRate : {};
  }
  if (isScrapLoad(job)) return { dumpFacility, ...noRate };
  // With no site before, the job's rate was typed.
  if (!rate && before && dumpSiteIdOf(before) === null) return { dumpFacility };
  return { dumpFacility, ...(rate ? rateColumns(rate) : noRate) };
}
