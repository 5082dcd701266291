import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    { path: '/inventory/counts', permission: 'dispatch.write', component: lazy(() => import('./counts-page.tsx')) },
    {
      path: '/inventory/counts/:uuid',
      permission: 'dispatch.write',
      component: lazy(() => import('./count-page.tsx')),
    },
  ],
  widgets: {
    'boxes.toolbar': [{ component: lazy(() => import('./counts-button.tsx')), permission: 'dispatch.write' }],
  },
} satisfies OfficeFeature;
