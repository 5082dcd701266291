import { imports } from '#server/db/schema/imports.ts';
import type { Feature } from '#server/feature.ts';
import { waitForImport } from './one-at-a-time.ts';
import { removeUnfinishedImports } from './remove-import.ts';
import { importRoutes } from './routes.ts';

export const importsFeature = {
  routes: importRoutes,
  tables: [{ table: imports, isArchived: true }],
  start: removeUnfinishedImports,
  stop: waitForImport,
} satisfies Feature;
