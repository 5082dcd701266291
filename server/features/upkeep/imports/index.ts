import { imports } from '#server/db/schema/imports.ts';
import type { Feature } from '#server/feature.ts';
import { waitForImport } from '#server/import-turns.ts';
import { importRoutes } from './routes.ts';
import { clearWhenIdle } from './unfinished-imports.ts';

export const importsFeature = {
  routes: importRoutes,
  tables: [{ table: imports, isArchived: true }],
  start: clearWhenIdle,
  stop: waitForImport,
} satisfies Feature;
