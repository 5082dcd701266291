import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  widgets: {
    'sites.merge': [{ component: lazy(() => import('./site-merge-losses.tsx')) }],
    'customers.toolbar': [
      { component: lazy(() => import('./duplicates-button.tsx')), permission: 'admin.manage', order: 10 },
    ],
  },
} satisfies OfficeFeature;
