import { IconDatabaseExport } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  publicPages: [
    { path: '/recover', component: lazy(() => import('./recover-page.tsx')) },
    { path: '/restored', component: lazy(() => import('./restored-page.tsx')) },
  ],
  settings: [
    {
      id: 'backups',
      label: 'backups.title',
      icon: IconDatabaseExport,
      order: 50,
      component: lazy(() => import('./backup-settings.tsx')),
    },
  ],
  widgets: {
    'shell.banner': [{ component: lazy(() => import('./low-disk-banner.tsx')), permission: 'admin.manage' }],
    'dashboard.top': [{ component: lazy(() => import('./second-place-reminder.tsx')), permission: 'admin.manage' }],
    'setup.alternatives': [{ component: lazy(() => import('./setup-restore.tsx')) }],
    'setup.done': [{ component: lazy(() => import('./fresh-recovery-code.tsx')) }],
    'signIn.footer': [{ component: lazy(() => import('./forgot-password-link.tsx')) }],
  },
} satisfies OfficeFeature;
