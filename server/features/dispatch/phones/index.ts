import type { Feature } from '#server/feature.ts';
import { phoneChecks } from './checks.ts';
import { phoneRoutes } from './routes.ts';

export const phonesFeature = {
  routes: phoneRoutes,
  checks: phoneChecks,
} satisfies Feature;
