import type { Feature } from '#server/feature.ts';
import { accountingRoutes } from './routes.ts';

export const accountingFeature = { routes: accountingRoutes } satisfies Feature;
