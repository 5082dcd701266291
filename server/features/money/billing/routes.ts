import { quickBooksRoutes } from '#server/features/money/quickbooks/routes.ts';
import type { Feature } from '#server/http/route.ts';
import { documentRoutes } from './document-routes.ts';
import { historyRoutes } from './history-routes.ts';
import { reconciliationRoutes } from './reconciliation-routes.ts';

export const billingFeature: Feature = {
  routes: [...reconciliationRoutes, ...historyRoutes, ...documentRoutes, ...quickBooksRoutes],
};
