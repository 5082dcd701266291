import { importedRows } from '#server/db/schema/imported-rows.ts';
import { importProblemFiles, imports } from '#server/db/schema/imports.ts';
import type { Feature } from '#server/feature.ts';
import { waitForImport } from '#server/import-turns.ts';
import { importChecks } from './checks.ts';
import { importRoutes } from './routes.ts';
import { clearWhenIdle } from './unfinished-imports.ts';

export const importsFeature = {
  routes: importRoutes,
  tables: [
    { table: imports, isArchived: true },
    { table: importProblemFiles, isArchived: false },
    { table: importedRows, isArchived: false },
  ],
  checks: importChecks,
  start: clearWhenIdle,
  stop: waitForImport,
} satisfies Feature;
