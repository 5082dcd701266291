import type { Feature } from '#server/feature.ts';
import { holdRoutes } from './routes.ts';

export { holdsAmong } from './find-holds.ts';

export const holdsFeature = {
  routes: holdRoutes,
} satisfies Feature;
