import { IconFileInvoice } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  settings: [
    {
      id: 'quickbooks',
      label: 'quickbooks.title',
      icon: IconFileInvoice,
      order: 25,
      component: lazy(() => import('./quickbooks-settings.tsx')),
    },
  ],
  widgets: { 'history.toolbar': [{ component: lazy(() => import('./quickbooks-dialog.tsx')) }] },
} satisfies OfficeFeature;
