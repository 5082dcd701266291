import { addressPoints, geocoderMisses } from '#server/db/schema/addresses.ts';
import type { Feature } from '#server/feature.ts';
import { connectionCheck } from '#server/integrations/call-outside.ts';
import { addressRoutes } from './routes.ts';
import { retryProvider } from './suggest-addresses.ts';

export { placeSiteOfJob, pointAfter, pointAt } from './site-points.ts';

export const addressesFeature = {
  routes: addressRoutes,
  tables: [
    { table: addressPoints, isArchived: false },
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
  ],
} satisfies Feature;
