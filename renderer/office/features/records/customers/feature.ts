import { IconUsers } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/customers',
      permission: 'dispatch.write',
      component: lazy(() => import('./customers-page.tsx')),
      menu: {
        label: 'customers.title',
        icon: IconUsers,
        order: 40,
        bottomBar: { label: 'customers.title', roles: ['dispatcher', 'staff', 'admin'] },
      },
    },
  ],
} satisfies OfficeFeature;
