import { IconScale } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/dump-records',
      permission: 'billing.manage',
      component: lazy(() => import('./dump-records-page.tsx')),
      menu: {
        label: 'dumpCosts.title',
        icon: IconScale,
        order: 120,
        bottomBar: { label: 'dumpCosts.short', roles: ['office', 'staff', 'admin'] },
      },
    },
  ],
  widgets: {
    'dashboard.cards': [{ component: lazy(() => import('./dump-records-card.tsx')), order: 20 }],
    'job.scaleTicket': [{ component: lazy(() => import('./repeated-ticket.tsx')), permission: 'desk.read' }],
  },
} satisfies OfficeFeature;
