import type { Feature } from '#server/feature.ts';
import { checklistRoutes } from './routes.ts';

export const checklistFeature = {
  routes: checklistRoutes,
} satisfies Feature;
