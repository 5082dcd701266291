import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  widgets: {
    'shell.banner': [{ component: lazy(() => import('./late-extras-banner.tsx')), permission: 'billing.manage' }],
    'job.details': [{ component: lazy(() => import('./job-extras.tsx')), permission: 'desk.read', order: 8 }],
    'reconcile.extras': [{ component: lazy(() => import('./job-extras.tsx')) }],
    'reconciliation.top': [{ component: lazy(() => import('./late-extras.tsx')) }],
  },
} satisfies OfficeFeature;
