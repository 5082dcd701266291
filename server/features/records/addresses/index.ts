import { translator } from '#shared/i18n.ts';
import { addressPoints, geocoderMisses } from '#server/db/schema/addresses.ts';
import type { Feature } from '#server/feature.ts';
import { connectionCheck } from '#server/integrations/call-outside.ts';
import { finishPlacing, startPlacing } from './background-placing.ts';
import { testGeocoder } from './geocode.ts';
import { pinRoutes } from './pin-routes.ts';
import { addressRoutes } from './routes.ts';
import { retryProvider } from './suggest-addresses.ts';

export { placeSiteOfJob, pointAfter, pointAt } from './site-points.ts';

export const addressesFeature = {
  routes: [...addressRoutes, ...pinRoutes],
  tables: [
    { table: addressPoints, isArchived: true },
    { table: geocoderMisses, isArchived: false },
  ],
  checks: [
    connectionCheck({
      id: 'places',
      link: '/settings/places',
      symptoms: /address|direccion/,
      isSetUp: ({ places }) => places.provider !== 'off',
      severity: 'medium',
      onResolve: retryProvider,
    }),
    connectionCheck({
      id: 'geocoder',
      link: '/settings/planning',
      symptoms: /geocod|census/,
      isSetUp: ({ geocoder }) => geocoder.enabled,
      severity: 'medium',
      onResolve: (services) => testGeocoder(services, translator('en')),
    }),
  ],
  start: startPlacing,
  stop: finishPlacing,
} satisfies Feature;
