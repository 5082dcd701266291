import type { Feature } from '#server/feature.ts';
import { paperRoutes } from './routes.ts';

export const papersFeature = { routes: paperRoutes } satisfies Feature;
