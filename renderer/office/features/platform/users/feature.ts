import { IconUserCog } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/users',
      permission: 'admin.manage',
      deniedText: 'users.adminsOnly',
      component: lazy(() => import('./users-page.tsx')),
      menu: {
        label: 'users.title',
        icon: IconUserCog,
        order: 210,
        bottomBar: { label: 'users.short', roles: ['admin'] },
      },
    },
  ],
} satisfies OfficeFeature;
