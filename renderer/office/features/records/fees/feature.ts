import { IconReceipt2 } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  settings: [
    {
      id: 'fees',
      label: 'fees.title',
      icon: IconReceipt2,
      order: 22,
      component: lazy(() => import('./fee-settings.tsx')),
    },
  ],
} satisfies OfficeFeature;
