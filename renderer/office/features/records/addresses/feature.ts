import { IconMapSearch } from '@tabler/icons-react';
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
  ],
  widgets: { 'setup.done': [{ component: lazy(() => import('./photon-offer.tsx')), order: 200 }] },
} satisfies OfficeFeature;
