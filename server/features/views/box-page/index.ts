import type { Feature } from '#server/feature.ts';
import { boxPageRoutes } from './routes.ts';

export const boxPageFeature = { routes: boxPageRoutes } satisfies Feature;
