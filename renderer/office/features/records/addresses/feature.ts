import { IconMapSearch, IconRoute } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  settings: [
    {
      id: 'places',
      label: 'addresses.settings.menu',
      icon: IconMapSearch,
      order: 62,
      component: lazy(() => import('./address-settings.tsx')),
    },
    {
      id: 'planning',
      label: 'addresses.planning.menu',
      icon: IconRoute,
      order: 63,
      component: lazy(() => import('./planning-settings.tsx')),
    },
  ],
  widgets: {
    'site.actions': [{ component: lazy(() => import('./site-place-button.tsx')), permission: 'dispatch.write' }],
    'setup.done': [{ component: lazy(() => import('./photon-offer.tsx')), order: 200 }],
  },
} satisfies OfficeFeature;
