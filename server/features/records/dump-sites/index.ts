import { dumpSites } from '#server/db/schema/dump-sites.ts';
import { dumpRates } from '#server/db/schema/materials.ts';
import type { Feature } from '#server/feature.ts';
import { dumpSiteRoutes } from './routes.ts';

export { findDumpSite, listDumpSites } from './dump-sites.ts';
export { dumpsOn } from './dumps-on.ts';
export { dumpRateAt } from './material-rates.ts';

export const dumpSitesFeature = {
  routes: dumpSiteRoutes,
  tables: [
    { table: dumpSites, isArchived: true },
    { table: dumpRates, isArchived: true },
  ],
} satisfies Feature;
