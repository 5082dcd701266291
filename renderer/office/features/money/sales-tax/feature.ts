import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    { path: '/reports/sales-tax', permission: 'billing.manage', component: lazy(() => import('./sales-tax-page.tsx')) },
  ],
  widgets: { 'reports.actions': [{ component: lazy(() => import('./report-link.tsx')) }] },
} satisfies OfficeFeature;
