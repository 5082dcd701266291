import { IconChartBar } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/reports',
      permission: 'billing.manage',
      component: lazy(() => import('./reports-page.tsx')),
      menu: { label: 'reports.title', icon: IconChartBar, order: 150 },
    },
  ],
} satisfies OfficeFeature;
