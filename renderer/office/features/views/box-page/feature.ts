import { lazy } from 'react';
import { BOXES_PATH } from '#office/lib/box-path.ts';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    { path: BOXES_PATH, permission: 'desk.read', component: lazy(() => import('./boxes-page.tsx')) },
    { path: `${BOXES_PATH}/:id`, permission: 'desk.read', component: lazy(() => import('./box-page.tsx')) },
  ],
  widgets: { 'inventory.toolbar': [{ component: lazy(() => import('./inventory-button.tsx')) }] },
} satisfies OfficeFeature;
