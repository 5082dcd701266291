import type { Feature } from '#server/feature.ts';
import { reportRoutes } from './routes.ts';

export const reportsFeature = {
  routes: reportRoutes,
} satisfies Feature;
