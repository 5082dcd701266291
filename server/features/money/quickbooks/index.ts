import type { Feature } from '#server/feature.ts';
import { quickBooksRoutes } from './routes.ts';

export const quickbooksFeature = {
  routes: quickBooksRoutes,
} satisfies Feature;
