import { IconTag } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  settings: [
    {
      id: 'prices',
      label: 'prices.title',
      icon: IconTag,
      order: 20,
      component: lazy(() => import('./price-book.tsx')),
    },
  ],
  widgets: { 'customer.details': [{ component: lazy(() => import('./customer-prices.tsx')), order: 20 }] },
} satisfies OfficeFeature;
