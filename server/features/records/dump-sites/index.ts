import { dumpSites } from '#server/db/schema/dump-sites.ts';
import type { Feature } from '#server/feature.ts';
import { dumpSiteRoutes } from './routes.ts';

export { findDumpSite, listDumpSites } from './dump-sites.ts';

export const dumpSitesFeature = {
  routes: dumpSiteRoutes,
  tables: [{ table: dumpSites, isArchived: true }],
} satisfies Feature;
