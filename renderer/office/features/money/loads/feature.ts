import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  widgets: {
    'reconcile.load': [{ component: lazy(() => import('./load-material.tsx')) }],
  },
} satisfies OfficeFeature;
