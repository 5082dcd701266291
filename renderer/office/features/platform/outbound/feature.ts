import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  // In no menu: whatever uses the queue links to it, and so does Monitoring.
  pages: [{ path: '/sending', permission: 'admin.manage', component: lazy(() => import('./sending-page.tsx')) }],
  widgets: { 'shell.banner': [{ component: lazy(() => import('./held-banner.tsx')), permission: 'admin.manage' }] },
} satisfies OfficeFeature;
