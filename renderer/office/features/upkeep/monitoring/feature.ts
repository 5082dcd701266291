import { IconActivityHeartbeat, IconSparkles } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/monitoring',
      permission: 'admin.manage',
      component: lazy(() => import('./monitoring-page.tsx')),
      menu: { label: 'monitoring.title', icon: IconActivityHeartbeat, order: 220 },
    },
  ],
  settings: [
    {
      id: 'model',
      label: 'monitoring.model.title',
      icon: IconSparkles,
      order: 68,
      component: lazy(() => import('./model-settings.tsx')),
    },
  ],
  widgets: {
    'shell.banner': [{ component: lazy(() => import('./critical-banner.tsx')), permission: 'admin.manage' }],
  },
} satisfies OfficeFeature;
