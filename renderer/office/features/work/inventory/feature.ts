import { IconBox } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/inventory',
      permission: 'dispatch.write',
      component: lazy(() => import('./inventory-page.tsx')),
      menu: {
        label: 'inventory.menu',
        icon: IconBox,
        order: 50,
        bottomBar: { label: 'inventory.short', roles: ['dispatcher'] },
      },
    },
  ],
  widgets: {
    'dashboard.cards': [{ component: lazy(() => import('./deployed-card.tsx')), order: 10 }],
  },
} satisfies OfficeFeature;
