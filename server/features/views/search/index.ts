import type { Feature } from '#server/feature.ts';
import { searchRoutes } from './routes.ts';

export const searchFeature = {
  routes: searchRoutes,
} satisfies Feature;
