import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

const banner = [{ component: lazy(() => import('./surprises-banner.tsx')) }];

export default {
  pages: [
    { path: '/inventory/surprises', permission: 'desk.read', component: lazy(() => import('./surprises-page.tsx')) },
  ],
  widgets: {
    'dashboard.top': banner,
    'boxes.top': banner,
    'job.details': [{ component: lazy(() => import('./job-numbers.tsx')), order: 1 }],
  },
} satisfies OfficeFeature;
