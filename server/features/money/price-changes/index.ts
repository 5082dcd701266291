import type { Feature } from '#server/feature.ts';
import { priceChangeRoutes } from './routes.ts';

export const priceChangesFeature = { routes: priceChangeRoutes } satisfies Feature;
