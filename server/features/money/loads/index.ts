import type { Feature } from '#server/feature.ts';
import { loadRoutes } from './routes.ts';

export const loadsFeature = {
  routes: loadRoutes,
} satisfies Feature;
