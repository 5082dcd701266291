import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

// Whether staff and office get any further is the server's to say.
export default {
  pages: [
    { path: '/accounting/pay', permission: 'billing.manage', component: lazy(() => import('./pay-page.tsx')) },
    { path: '/accounting/pay/rates', permission: 'billing.manage', component: lazy(() => import('./rates-page.tsx')) },
  ],
} satisfies OfficeFeature;
