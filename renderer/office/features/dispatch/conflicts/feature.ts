import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [{ path: '/conflicts', permission: 'dispatch.write', component: lazy(() => import('./conflicts-page.tsx')) }],
  widgets: {
    'shell.banner': [{ component: lazy(() => import('./conflicts-banner.tsx')), permission: 'dispatch.write' }],
    'job.alerts': [{ component: lazy(() => import('./job-alerts.tsx')) }],
    'job.details': [{ component: lazy(() => import('./job-reports.tsx')), order: 5 }],
  },
} satisfies OfficeFeature;
