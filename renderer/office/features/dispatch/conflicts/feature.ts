import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [{ path: '/conflicts', permission: 'dispatch.write', component: lazy(() => import('./conflicts-page.tsx')) }],
  widgets: {
    'shell.banner': [{ component: lazy(() => import('./conflicts-banner.tsx')), permission: 'dispatch.write' }],
  },
} satisfies OfficeFeature;
