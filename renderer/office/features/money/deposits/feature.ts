import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/accounting/deposits',
      permission: 'billing.manage',
      component: lazy(() => import('./deposits-page.tsx')),
    },
  ],
  widgets: { 'payment.facts': [{ component: lazy(() => import('./deposit-fact.tsx')) }] },
} satisfies OfficeFeature;
