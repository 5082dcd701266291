import type { Feature } from '#server/feature.ts';
import { strandedRowChecks } from './checks.ts';
import { mergeRoutes } from './routes.ts';

export const mergeFeature = {
  routes: mergeRoutes,
  checks: strandedRowChecks,
} satisfies Feature;
