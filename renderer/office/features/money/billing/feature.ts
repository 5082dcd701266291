import { IconHistory, IconReceiptDollar } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/reconciliation',
      permission: 'billing.manage',
      component: lazy(() => import('./queue/reconciliation-page.tsx')),
      menu: { label: 'billing.queue.menu', icon: IconReceiptDollar, order: 110 },
    },
    {
      path: '/history',
      permission: 'billing.manage',
      component: lazy(() => import('./history/history-page.tsx')),
      menu: {
        label: 'billing.history.menu',
        icon: IconHistory,
        order: 130,
        bottomBar: { label: 'billing.history.menu', roles: ['office', 'staff', 'admin'] },
      },
    },
  ],
  widgets: {
    'job.details': [{ component: lazy(() => import('./job-billing.tsx')), permission: 'billing.manage', order: 10 }],
  },
} satisfies OfficeFeature;
