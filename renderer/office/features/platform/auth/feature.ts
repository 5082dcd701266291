import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  publicPages: [
    { path: '/auth', component: lazy(() => import('./sign-in-page.tsx')) },
    { path: '/setup', component: lazy(() => import('./setup-page.tsx')) },
  ],
} satisfies OfficeFeature;
