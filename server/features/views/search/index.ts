import type { Feature } from '#server/feature.ts';
import { respell } from './respell.ts';
import { searchRoutes } from './routes.ts';

export const searchFeature = {
  routes: searchRoutes,
  start(services) {
    respell(services).catch((error: unknown) => {
      if (!services.stopping.aborted) services.log.error({ err: error }, 'The search indexes were not made anew');
    });
  },
} satisfies Feature;
