import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  widgets: {
    'board.tools': [{ component: lazy(() => import('./board-tools.tsx')), permission: 'dispatch.write' }],
    'board.move': [{ component: lazy(() => import('./best-places.tsx')), permission: 'dispatch.write' }],
    'job.alerts': [{ component: lazy(() => import('./job-offer.tsx')), permission: 'dispatch.write', order: 9 }],
  },
} satisfies OfficeFeature;
