import { IconDeviceDesktop } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';
import { HeldDownloadNotice } from './held-download-notice.tsx';

export default {
  publicPages: [{ path: '/secure', component: lazy(() => import('./secure-page.tsx')) }],
  widgets: {
    // Not lazy, or it would miss a download that comes before it has loaded.
    'shell.overlay': window.isSecureContext ? [] : [{ component: HeldDownloadNotice }],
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
