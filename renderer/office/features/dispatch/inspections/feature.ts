import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [{ path: '/inspections', permission: 'desk.read', component: lazy(() => import('./inspections-page.tsx')) }],
  widgets: {
    'dashboard.top': [{ component: lazy(() => import('./dashboard-notice.tsx')), order: 9 }],
    'board.top': [{ component: lazy(() => import('./board-notice.tsx')) }],
    'trucks.toolbar': [{ component: lazy(() => import('./inspections-button.tsx')) }],
    'truck.badge': [{ component: lazy(() => import('./truck-badge.tsx')) }],
    'truck.details': [{ component: lazy(() => import('./truck-inspections.tsx')) }],
    'job.alerts': [{ component: lazy(() => import('./job-inspections.tsx')), permission: 'desk.read', order: 4 }],
  },
} satisfies OfficeFeature;
