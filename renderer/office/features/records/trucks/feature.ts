import { IconTruck } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';
import { hasTrucksQuery } from './queries.ts';

export default {
  pages: [
    {
      path: '/trucks',
      permission: 'desk.read',
      component: lazy(() => import('./trucks-page.tsx')),
      menu: { label: 'trucks.title', icon: IconTruck, order: 55, shownIf: hasTrucksQuery },
    },
    { path: '/trucks/:id', permission: 'desk.read', component: lazy(() => import('./truck-page.tsx')) },
  ],
  settings: [
    {
      id: 'trucks',
      label: 'trucks.title',
      icon: IconTruck,
      order: 28,
      component: lazy(() => import('./truck-settings.tsx')),
    },
  ],
  widgets: {
    'board.driver': [{ component: lazy(() => import('./board-truck.tsx')) }],
    'dashboard.top': [{ component: lazy(() => import('./dashboard-notice.tsx')), order: 10 }],
  },
} satisfies OfficeFeature;
