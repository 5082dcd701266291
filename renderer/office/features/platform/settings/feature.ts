import { IconBuilding, IconSettings } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/settings/:section?',
      permission: 'admin.manage',
      component: lazy(() => import('./settings-page.tsx')),
      menu: { label: 'settings.title', icon: IconSettings, order: 290 },
    },
  ],
  settings: [
    {
      id: 'company',
      label: 'settings.company.title',
      icon: IconBuilding,
      order: 10,
      component: lazy(() => import('./company-settings.tsx')),
    },
  ],
} satisfies OfficeFeature;
