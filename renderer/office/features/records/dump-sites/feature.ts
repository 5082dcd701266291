import { IconMapPin } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/locations',
      permission: 'dispatch.write',
      component: lazy(() => import('./dump-sites-page.tsx')),
      menu: { label: 'dumpSites.title', icon: IconMapPin, order: 60 },
    },
  ],
} satisfies OfficeFeature;
