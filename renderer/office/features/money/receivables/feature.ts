import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [{ path: '/invoices/owed', permission: 'billing.manage', component: lazy(() => import('./owed-page.tsx')) }],
  widgets: {
    'dashboard.cards': [{ component: lazy(() => import('./owed-card.tsx')), permission: 'billing.manage', order: 30 }],
  },
} satisfies OfficeFeature;
