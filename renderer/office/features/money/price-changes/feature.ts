import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  widgets: {
    'prices.toolbar': [{ component: lazy(() => import('./raise-button.tsx')) }],
    'prices.saved': [{ component: lazy(() => import('./apply-offer.tsx')) }],
  },
} satisfies OfficeFeature;
