import type { Feature } from '#server/feature.ts';
import { mergeRoutes } from './routes.ts';

export const mergeFeature = {
  routes: mergeRoutes,
} satisfies Feature;
