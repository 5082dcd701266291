import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    { path: '/accounting/left', permission: 'billing.manage', component: lazy(() => import('./money-left-page.tsx')) },
  ],
} satisfies OfficeFeature;
