import { IconNotes } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/notes',
      permission: 'billing.manage',
      component: lazy(() => import('./notes-page.tsx')),
      menu: { label: 'notes.menu', icon: IconNotes, order: 140 },
    },
  ],
} satisfies OfficeFeature;
