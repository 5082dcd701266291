import type { Feature } from '#server/feature.ts';
import { phoneChecks } from './checks.ts';
import { wakeForLateWork } from './phone-stream.ts';
import { phoneRoutes } from './routes.ts';

export const phonesFeature = {
  routes: phoneRoutes,
  checks: phoneChecks,
  start: wakeForLateWork,
} satisfies Feature;
