import { IconSignature } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  settings: [
    {
      id: 'signatures',
      label: 'proof.settings.menu',
      icon: IconSignature,
      order: 42,
      component: lazy(() => import('./terms-settings.tsx')),
    },
  ],
  widgets: {
    'job.details': [
      { component: lazy(() => import('./job-signatures.tsx')), permission: 'desk.read', order: 4 },
      { component: lazy(() => import('./job-claim-button.tsx')), permission: 'desk.read', order: 90 },
    ],
    'site.actions': [{ component: lazy(() => import('./site-claim-button.tsx')) }],
  },
} satisfies OfficeFeature;
