import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    { path: '/board/sheets', permission: 'dispatch.write', component: lazy(() => import('./route-sheets-page.tsx')) },
  ],
  widgets: {
    'board.tools': [{ component: lazy(() => import('./map-switch.tsx')), order: 10 }],
    'board.side': [{ component: lazy(() => import('./board-side.tsx')) }],
    'board.route': [{ component: lazy(() => import('./route-summary.tsx')) }],
    'board.stop': [{ component: lazy(() => import('./expected-time.tsx')) }],
  },
} satisfies OfficeFeature;
