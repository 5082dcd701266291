import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  widgets: {
    'customer.details': [{ component: lazy(() => import('./customer-rents.tsx')), permission: 'desk.read', order: 10 }],
    'job.alerts': [{ component: lazy(() => import('./pickup-alert.tsx')), permission: 'desk.read' }],
    'reconciliation.top': [{ component: lazy(() => import('./rents-without-box.tsx')) }],
  },
} satisfies OfficeFeature;
