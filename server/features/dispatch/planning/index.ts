import type { Feature } from '#server/feature.ts';
import { planningRoutes } from './routes.ts';

export const planningFeature = {
  routes: planningRoutes,
} satisfies Feature;
