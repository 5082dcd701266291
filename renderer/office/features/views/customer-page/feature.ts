import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [{ path: '/customers/:id', permission: 'desk.read', component: lazy(() => import('./customer-page.tsx')) }],
  widgets: { 'shell.overlay': [{ component: lazy(() => import('./customer-redirect.tsx')) }] },
} satisfies OfficeFeature;
