import type { Feature } from '#server/feature.ts';
import { fieldWorkRoutes } from './routes.ts';

export { applyWork } from './apply-work.ts';
export { followUndoneDryRun as followFieldWork } from './follow-ups.ts';
export { actionsOf } from './keep-for-office.ts';

export const fieldWorkFeature = {
  routes: fieldWorkRoutes,
} satisfies Feature;
