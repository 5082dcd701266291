import type { Stop } from './stops.ts';

export type DumpPlan = Pick<
  Stop,
  'dumpSiteId' | 'dumpNotListed' | 'dropOffSiteId' | 'dropOffAddress' | 'suggestedDumpSiteId'
>;

/** The dump for the load's material, unless dispatch has planned where it goes. */
export function suggestedDump<Site extends { id: number }>(stop: DumpPlan, dumpSites: Site[]) {
  if (stop.dropOffSiteId || stop.dropOffAddress) return undefined;
  return dumpSites.find(({ id }) => id === stop.suggestedDumpSiteId);
}
