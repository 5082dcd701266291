import { dumpCostCents, dumpSiteIdOf, wentToUnlistedDump } from '#shared/rules/money/dump-cost.ts';
import { isScrapLoad, weightRule, type JobType } from '#shared/values/job-kinds.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { findDumpSite } from '#server/features/records/dump-sites/index.ts';
import { hasTypedDump } from './dump-name.ts';

type Columns = Partial<JobRow>;
type Load = Columns & { type: JobType };

const costInputs = ['weightLbs', 'dumpCentsPerTon', 'dumpMinimumCents'] as const;
const noRate = { dumpCentsPerTon: null, dumpMinimumCents: null };

/** Works the cost out again when the weight or rate changes, which also takes back an approval or a rejection. */
export function dumpCostColumns(db: Db, job: Load, sent: Columns, before?: JobRow): Columns {
  if (sent.dumpCostCents !== undefined) return {};

  const rate = sent.dumpCentsPerTon === undefined ? rateOfDumpSite(db, job, before) : {};
  const load = { weightLbs: null, ...noRate, ...job, ...rate };
  if (costInputs.every((column) => (load[column] ?? null) === (before?.[column] ?? null))) return rate;

  const { weightLbs, dumpCentsPerTon, dumpMinimumCents } = load;
  if (weightLbs == null || dumpCentsPerTon == null) {
    if (before && hasImportedCost(before)) return { ...rate, dumpCostStatus: 'pending' };
    return { ...rate, dumpCostCents: null, dumpCostStatus: null };
  }
  const cents = dumpCostCents(weightLbs, dumpCentsPerTon, dumpMinimumCents);
  return { ...rate, dumpCostCents: cents, dumpCostStatus: 'pending' };
}

/** Imported history brings a cost without the weight and rate that would give it back. */
const hasImportedCost = (job: JobRow) =>
  job.dumpCostCents !== null && (job.weightLbs === null || job.dumpCentsPerTon === null);

const isWeighed = (job: Load) => job.status === 'completed' && weightRule(job.type) !== 'none' && job.weightLbs != null;

/** The job copies the site's rate when its weight arrives, so a later change of rate leaves history alone. */
function rateOfDumpSite(db: Db, job: Load, before?: JobRow): Columns {
  if (before && wentToUnlistedDump(job) && !wentToUnlistedDump(before)) {
    // The office may already know where it went. Otherwise the rate was that of a dump which never saw the load.
    if (hasTypedDump(db, before)) return { dumpFacility: before.dumpFacility };
    return dumpSiteIdOf(before) === null ? {} : noRate;
  }
  if (before && job.dumpSiteId && wentToUnlistedDump(before) && !isWeighed(job)) return { dumpFacility: null };

  const hasRate = job.dumpCentsPerTon != null;
  const siteChanged = dumpSiteIdOf(job) !== (before ? dumpSiteIdOf(before) : null);
  const scrapChanged = isScrapLoad(job) !== isScrapLoad(before ?? {});
  const justWeighed = isWeighed(job) && !(before && isWeighed(before) && before.weightLbs === job.weightLbs);
  if (!(isWeighed(job) || hasRate) || !(siteChanged || scrapChanged || (justWeighed && !hasRate))) return {};

  const siteId = dumpSiteIdOf(job);
  const site = siteId === null ? undefined : findDumpSite(db, siteId);
  if (!site) return {};

  const dumpFacility = site.name;
  const centsPerTon = site.centsPerTon ?? (site.minimumFeeCents === null ? null : 0);
  if (hasRate && !siteChanged) {
    // A load that turns out to be scrap loses a cost that was only filled in, not one that somebody typed or approved.
    const wasFilledIn = job.dumpCostStatus === 'pending' && job.dumpCentsPerTon === centsPerTon;
    return isScrapLoad(job) && wasFilledIn ? noRate : {};
  }
  if (isScrapLoad(job)) return { dumpFacility, ...noRate };
  // With no site before, the job's rate was typed.
  if (centsPerTon === null && before && dumpSiteIdOf(before) === null) return { dumpFacility };
  return { dumpFacility, dumpCentsPerTon: centsPerTon, dumpMinimumCents: site.minimumFeeCents };
}
