import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/accounting/landfill',
      permission: 'billing.manage',
      component: lazy(() => import('./landfill-page.tsx')),
    },
    {
      path: '/accounting/landfill/paper',
      permission: 'billing.manage',
      component: lazy(() => import('./paper/paper-page.tsx')),
    },
    {
      path: '/accounting/landfill/:id',
      permission: 'billing.manage',
      component: lazy(() => import('./statement/statement-page.tsx')),
    },
  ],
  widgets: {
    'reconciliation.top': [
      { component: lazy(() => import('./offers/weight-offers.tsx')), permission: 'billing.manage' },
    ],
  },
} satisfies OfficeFeature;
