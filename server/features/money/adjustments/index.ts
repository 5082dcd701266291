import type { Feature } from '#server/feature.ts';
import { adjustmentRoutes } from './routes.ts';

export { adjustJob } from './adjust-job.ts';

export const adjustmentsFeature = { routes: adjustmentRoutes } satisfies Feature;
