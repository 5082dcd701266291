import type { Feature } from '#server/feature.ts';
import { adjustmentRoutes } from './routes.ts';

export const adjustmentsFeature = { routes: adjustmentRoutes } satisfies Feature;
