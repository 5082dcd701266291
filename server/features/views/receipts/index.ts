import type { Feature } from '#server/feature.ts';
import { connectionCheck } from '#server/integrations/call-outside.ts';
import { cashSlipRoutes } from './cash-routes.ts';
import { askPrinter } from './issue-receipt.ts';
import { logoRoutes } from './logo-routes.ts';
import { paymentReceiptRoutes } from './payment-routes.ts';
import { receiptRoutes } from './routes.ts';

export { printableLogo } from './logo.ts';

export const receiptsFeature = {
  routes: [...receiptRoutes, ...paymentReceiptRoutes, ...cashSlipRoutes, ...logoRoutes],
  checks: [
    connectionCheck({
      id: 'printer',
      link: '/settings/printer',
      symptoms: /print|receipt|paper|impr[ie]|recibo|papel/,
      isSetUp: ({ printer }) => printer.host !== null,
      severity: 'medium',
      onResolve: askPrinter,
    }),
  ],
} satisfies Feature;
