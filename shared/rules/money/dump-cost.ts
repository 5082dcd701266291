import { centsForWeight } from '../../values/weight.ts';

/** By the ton, with any minimum fee, or else for the whole load. */
export type DumpRate = { centsPerTon: number | null; minimumCents: number | null; centsPerLoad: number | null };

/** Null while a rate by the ton has no weight to go by, or there is no rate. */
export function loadCostCents(weightLbs: number | null, { centsPerTon, minimumCents, centsPerLoad }: DumpRate) {
  if (centsPerLoad !== null) return centsPerLoad;
  return weightLbs === null || centsPerTon === null ? null : dumpCostCents(weightLbs, centsPerTon, minimumCents);
}

/** What the dump charges for a load: by the ton, but never less than its minimum fee. */
export function dumpCostCents(weightLbs: number, centsPerTon: number, minimumCents: number | null) {
  return Math.max(centsForWeight(weightLbs, centsPerTon), minimumCents ?? 0);
}

/** The facility of a load that went to a dump which is not on the list, until the office gives that dump a name. */
export const UNLISTED_DUMP = '';

type Load = { dumpSiteId?: number | null; dropOffSiteId?: number | null; dumpFacility?: string | null };

export const wentToUnlistedDump = (load: Load) => !load.dumpSiteId && load.dumpFacility === UNLISTED_DUMP;

/** Where the driver says the load went, else where dispatch sent it. */
export const dumpSiteIdOf = (load: Load) =>
  wentToUnlistedDump(load) ? null : (load.dumpSiteId ?? load.dropOffSiteId ?? null);

/** A job's columns for what a ticket says of the dump. A ticket that says nothing changes nothing. */
export function dumpColumnsOf({ dumpSiteId, dumpNotListed }: { dumpSiteId?: number; dumpNotListed?: boolean }) {
  return dumpNotListed && !dumpSiteId ? { dumpSiteId: null, dumpFacility: UNLISTED_DUMP } : { dumpSiteId };
}
