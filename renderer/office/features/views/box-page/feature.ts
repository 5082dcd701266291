import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    { path: '/inventory/boxes', permission: 'desk.read', component: lazy(() => import('./boxes-page.tsx')) },
    { path: '/inventory/boxes/:id', permission: 'desk.read', component: lazy(() => import('./box-page.tsx')) },
  ],
  widgets: { 'inventory.toolbar': [{ component: lazy(() => import('./inventory-button.tsx')) }] },
} satisfies OfficeFeature;
