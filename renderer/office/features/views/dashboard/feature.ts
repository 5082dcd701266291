import { IconLayoutDashboard } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/',
      permission: 'desk.read',
      component: lazy(() => import('./dashboard-page.tsx')),
      menu: {
        label: 'dashboard.menu',
        icon: IconLayoutDashboard,
        order: 10,
        bottomBar: { label: 'dashboard.short', roles: ['office', 'dispatcher', 'staff'] },
      },
    },
  ],
} satisfies OfficeFeature;
