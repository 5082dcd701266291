import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/accounting/cash-ups',
      permission: 'billing.manage',
      component: lazy(() => import('./cash-ups-page.tsx')),
    },
  ],
} satisfies OfficeFeature;
