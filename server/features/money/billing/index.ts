import { chargeLines, documents } from '#server/db/schema/billing.ts';
import type { Feature } from '#server/feature.ts';
import { billingChecks } from './checks.ts';
import { documentRoutes } from './document-routes.ts';
import { historyRoutes } from './history-routes.ts';
import { queueWorkerStopped } from './queue-summary.ts';
import { reconciliationRoutes } from './reconciliation-routes.ts';

export { approvedLines } from './charges.ts';
export { historyOrder, inHistory } from './history.ts';

export const billingFeature = {
  routes: [...reconciliationRoutes, ...historyRoutes, ...documentRoutes],
  tables: [
    { table: documents, isArchived: true },
    { table: chargeLines, isArchived: true },
  ],
  checks: billingChecks,
  stop: queueWorkerStopped,
} satisfies Feature;
