import { IconLayoutKanban } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/board',
      permission: 'dispatch.write',
      component: lazy(() => import('./board-page.tsx')),
      menu: { label: 'board.title', icon: IconLayoutKanban, order: 20 },
    },
  ],
} satisfies OfficeFeature;
