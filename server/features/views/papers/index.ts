import type { Feature } from '#server/feature.ts';
import { claimRoutes } from './claim/routes.ts';
import { disputesRoute } from './disputes-route.ts';
import { inspectionPdfRoute } from './inspection/routes.ts';
import { paperRoutes } from './routes.ts';

export const papersFeature = {
  routes: [...paperRoutes, disputesRoute, ...claimRoutes, inspectionPdfRoute],
} satisfies Feature;
