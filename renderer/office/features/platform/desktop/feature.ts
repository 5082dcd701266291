import { IconDeviceDesktop } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  publicPages: [{ path: '/secure', component: lazy(() => import('./secure-page.tsx')) }],
  widgets: {
    'shell.overlay': window.isSecureContext ? [] : [{ component: lazy(() => import('./held-download-notice.tsx')) }],
  },
  settings: window.desktop
    ? [
        {
          id: 'desktop',
          label: 'desktop.settings.title',
          icon: IconDeviceDesktop,
          order: 80,
          component: lazy(() => import('./desktop-section.tsx')),
        },
      ]
    : [],
} satisfies OfficeFeature;
