import { IconReceiptTax } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  settings: [
    {
      id: 'taxes',
      label: 'taxes.title',
      icon: IconReceiptTax,
      order: 24,
      component: lazy(() => import('./tax-settings.tsx')),
    },
  ],
} satisfies OfficeFeature;
