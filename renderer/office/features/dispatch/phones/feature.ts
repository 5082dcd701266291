import { IconDeviceMobile } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  // Dispatchers have no Settings, and they are the ones at the desk when a driver walks in with a phone.
  pages: [{ path: '/phones', permission: 'dispatch.write', component: lazy(() => import('./phones-page.tsx')) }],
  settings: [
    {
      id: 'phones',
      label: 'phones.title',
      icon: IconDeviceMobile,
      order: 30,
      component: lazy(() => import('./phone-sections.tsx')),
    },
  ],
  widgets: { 'board.header': [{ component: lazy(() => import('./connect-link.tsx')), permission: 'dispatch.write' }] },
} satisfies OfficeFeature;
