import { IconPrinter, IconReceipt } from '@tabler/icons-react';
import { lazy } from 'react';
import type { OfficeFeature } from '#office/lib/feature.ts';

export default {
  settings: [
    {
      id: 'printer',
      label: 'receipts.printer.menu',
      icon: IconPrinter,
      order: 40,
      component: lazy(() => import('./printer-settings.tsx')),
    },
    {
      id: 'receipts',
      label: 'receipts.settings.menu',
      icon: IconReceipt,
      order: 41,
      component: lazy(() => import('./receipt-settings.tsx')),
    },
  ],
  widgets: {
    'job.actions': [{ component: lazy(() => import('./receipt-buttons.tsx')), permission: 'desk.read', order: 10 }],
    'payment.receipt': [{ component: lazy(() => import('./payment-receipt-buttons.tsx')) }],
    'cash.slip': [{ component: lazy(() => import('./cash-slip-buttons.tsx')) }],
    'shell.overlay': [{ component: lazy(() => import('./print-problem-dialog.tsx')), permission: 'desk.read' }],
  },
} satisfies OfficeFeature;
