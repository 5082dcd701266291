import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  widgets: {
    'job.actions': [{ component: lazy(() => import('./mark-button.tsx')), permission: 'dispatch.write' }],
    'job.alerts': [{ component: lazy(() => import('./yard-alert.tsx')), permission: 'desk.read' }],
  },
} satisfies OfficeFeature;
