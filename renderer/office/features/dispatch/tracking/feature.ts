import { IconGps } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/driver-tracking',
      permission: 'admin.manage',
      component: lazy(() => import('./tracking-page.tsx')),
      menu: {
        label: 'tracking.title',
        icon: IconGps,
        order: 70,
        bottomBar: { label: 'tracking.short', roles: ['admin'] },
      },
    },
  ],
  settings: [
    {
      id: 'tracking',
      label: 'tracking.short',
      icon: IconGps,
      order: 60,
      component: lazy(() => import('./tracking-settings.tsx')),
    },
  ],
  widgets: {
    'truck.details': [
      { component: lazy(() => import('./truck-position.tsx')), permission: 'admin.manage', order: -10 },
    ],
  },
} satisfies OfficeFeature;
