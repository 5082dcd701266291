import { IconArrowsTransferDown } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  settings: [
    {
      id: 'import',
      label: 'imports.title',
      icon: IconArrowsTransferDown,
      order: 70,
      component: lazy(() => import('./import-settings.tsx')),
    },
  ],
  widgets: {
    'boxes.toolbar': [{ component: lazy(() => import('./boxes-toolbar.tsx')), permission: 'admin.manage', order: 20 }],
    'customers.toolbar': [{ component: lazy(() => import('./customers-toolbar.tsx')), order: 20 }],
    'invoices.toolbar': [{ component: lazy(() => import('./invoices-toolbar.tsx')), permission: 'admin.manage' }],
    'jobs.toolbar': [{ component: lazy(() => import('./jobs-toolbar.tsx')), order: 20 }],
  },
} satisfies OfficeFeature;
