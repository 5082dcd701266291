import { IconFileDollar } from '@tabler/icons-react';
import { lazy } from 'react';
import { api } from '#common/api.ts';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/invoices',
      permission: 'billing.manage',
      component: lazy(() => import('./list/invoices-page.tsx')),
      menu: {
        label: 'invoices.frame.title',
        icon: IconFileDollar,
        order: 115,
        shownIf: { queryKey: ['books', 'in-use'], queryFn: async () => (await api.get('/api/books')).isInUse },
      },
    },
  ],
  settings: [
    {
      id: 'invoicing',
      label: 'invoices.frame.title',
      icon: IconFileDollar,
      order: 24.5,
      component: lazy(() => import('./settings/invoicing-settings.tsx')),
    },
  ],
  widgets: {
    // Before the job's dialog, which is opened from an invoice and must lie on top after a reload too.
    'shell.overlay': [
      { component: lazy(() => import('./invoice-overlay.tsx')), permission: 'billing.manage', order: 5 },
    ],
  },
} satisfies OfficeFeature;
