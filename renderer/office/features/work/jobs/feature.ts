import { IconClipboardList } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

const missedDates = { component: lazy(() => import('./missed-dates.tsx')), permission: 'dispatch.write' } as const;

export default {
  pages: [
    {
      path: '/jobs',
      permission: 'dispatch.write',
      component: lazy(() => import('./list/jobs-page.tsx')),
      menu: {
        label: 'jobs.title',
        icon: IconClipboardList,
        order: 30,
        bottomBar: { label: 'jobs.short', roles: ['dispatcher', 'staff', 'admin'] },
      },
    },
  ],
  widgets: {
    'shell.overlay': [
      { component: lazy(() => import('./list/job-history-overlay.tsx')) },
      // After the customer's dialogs, so that a job opened from one of them lies on top after a reload too.
      { component: lazy(() => import('./details/job-overlay.tsx')), order: 10 },
      { component: lazy(() => import('./booking/booking-overlay.tsx')), permission: 'dispatch.write', order: 20 },
    ],
    'dashboard.top': [missedDates],
    'board.top': [missedDates],
  },
} satisfies OfficeFeature;
