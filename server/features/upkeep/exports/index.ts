import type { Feature } from '#server/feature.ts';
import { exportRoutes } from './routes.ts';

export const exportsFeature = {
  routes: exportRoutes,
} satisfies Feature;
