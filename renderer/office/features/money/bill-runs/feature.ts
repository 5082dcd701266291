import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    { path: '/invoices/run', permission: 'billing.manage', component: lazy(() => import('./bill-run-page.tsx')) },
  ],
} satisfies OfficeFeature;
