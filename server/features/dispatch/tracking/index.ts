import type { Feature } from '#server/feature.ts';
import { connectionCheck } from '#server/integrations/call-outside.ts';
import { followOdometers } from './linked-trucks.ts';
import { trackingRoutes } from './routes.ts';
import { retrySamsara } from './samsara-cache.ts';
import { samsaraRoutes } from './samsara-routes.ts';

export const trackingFeature = {
  routes: [...trackingRoutes, ...samsaraRoutes],
  checks: [
    connectionCheck({
      id: 'samsara',
      link: '/settings/tracking',
      symptoms: /samsara|track|truck|\bgps\b|rastreo|camion/,
      isSetUp: ({ samsara }) => samsara.token !== null,
      severity: 'medium',
      onResolve: retrySamsara,
    }),
  ],
  start: followOdometers,
} satisfies Feature;
