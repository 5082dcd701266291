import type { Feature } from '#server/feature.ts';
import { salesTaxRoutes } from './routes.ts';

export const salesTaxFeature = {
  routes: salesTaxRoutes,
} satisfies Feature;
