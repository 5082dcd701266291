import type { Feature } from '#server/feature.ts';
import { liveRoutes } from './routes.ts';

export const liveFeature = {
  routes: liveRoutes,
} satisfies Feature;
