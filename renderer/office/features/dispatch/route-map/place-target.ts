import type { MissingPlace } from '#shared/schemas/dispatch/planning.ts';
import type { PlaceTarget } from '#office/features/records/addresses/index.ts';

export function placeTargetOf({ siteId, dumpSiteId, address }: MissingPlace): PlaceTarget {
  if (dumpSiteId !== null) return { dumpSiteId };
  return siteId === null ? { address: address ?? '' } : { siteId };
}
