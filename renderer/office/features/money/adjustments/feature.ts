import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  widgets: {
    'reconciliation.top': [{ component: lazy(() => import('./late-weights.tsx')) }],
    'job.inBooks': [{ component: lazy(() => import('./correct-weight.tsx')) }],
    'conflict.offer': [{ component: lazy(() => import('./conflict-offer.tsx')) }],
  },
} satisfies OfficeFeature;
