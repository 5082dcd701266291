import type { Feature } from '#server/feature.ts';
import { roadChecks } from './checks.ts';
import { inTurn } from './progress.ts';
import { roadRoutes } from './routes.ts';
import { startWatching } from './watch.ts';

export { isAddressDown } from './progress.ts';
export { requireGuardedAddress } from './saved-road.ts';

export const roadFeature = {
  routes: roadRoutes,
  checks: roadChecks,
  start: startWatching,
  stop: (services) => inTurn(services, () => undefined),
} satisfies Feature;
