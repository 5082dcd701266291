import { IconWall } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  settings: [
    {
      id: 'materials',
      label: 'materials.title',
      icon: IconWall,
      order: 21,
      component: lazy(() => import('./material-settings.tsx')),
    },
  ],
} satisfies OfficeFeature;
