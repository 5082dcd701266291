import type { Feature } from '#server/feature.ts';
import { customerPageRoutes } from './routes.ts';

export const customerPageFeature = {
  routes: customerPageRoutes,
} satisfies Feature;
