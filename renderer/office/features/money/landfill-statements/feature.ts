import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

const permission = 'billing.manage';

export default {
  pages: [
    { path: '/accounting/landfill', permission, component: lazy(() => import('./landfill-page.tsx')) },
    { path: '/accounting/landfill/paper', permission, component: lazy(() => import('./paper/paper-page.tsx')) },
    { path: '/accounting/landfill/:id', permission, component: lazy(() => import('./statement/statement-page.tsx')) },
  ],
  widgets: { 'reconciliation.top': [{ component: lazy(() => import('./offers/weight-offers.tsx')), permission }] },
} satisfies OfficeFeature;
