import type { Feature } from '#server/feature.ts';
import { boardRoutes } from './routes.ts';

export { isDaysWork } from './board.ts';

export const boardFeature = {
  routes: boardRoutes,
} satisfies Feature;
