import { IconCalculator } from '@tabler/icons-react';
import { lazy } from 'react';
import { api } from '#common/api.ts';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    {
      path: '/accounting',
      permission: 'billing.manage',
      component: lazy(() => import('./month-page.tsx')),
      menu: {
        label: 'accounting.title',
        icon: IconCalculator,
        order: 145,
        shownIf: { queryKey: ['menu', 'accounting'], queryFn: async () => (await api.get('/api/accounting')).isInUse },
      },
    },
  ],
  widgets: {
    'shell.banner': [{ component: lazy(() => import('./closing-banner.tsx')), permission: 'billing.manage' }],
    'reports.actions': [{ component: lazy(() => import('./accounting-link.tsx')) }],
  },
} satisfies OfficeFeature;
