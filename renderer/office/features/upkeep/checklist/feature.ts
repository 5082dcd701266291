import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  widgets: {
    'dashboard.top': [{ component: lazy(() => import('./getting-started.tsx')), permission: 'admin.manage' }],
  },
} satisfies OfficeFeature;
