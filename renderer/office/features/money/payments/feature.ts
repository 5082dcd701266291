import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  pages: [
    { path: '/invoices/payments', permission: 'billing.manage', component: lazy(() => import('./payments-page.tsx')) },
  ],
  widgets: {
    'shell.overlay': [
      { component: lazy(() => import('./payments-overlay.tsx')), permission: 'billing.manage' },
      { component: lazy(() => import('./prepay/prepaid-overlay.tsx')), permission: 'prepayments.take' },
    ],
    'booking.prepayment': [
      { component: lazy(() => import('./prepay/booking-prepayment.tsx')), permission: 'prepayments.take' },
    ],
    'job.details': [
      { component: lazy(() => import('./prepay/job-prepayments.tsx')), permission: 'prepayments.take', order: 9 },
    ],
  },
} satisfies OfficeFeature;
