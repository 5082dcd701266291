import { billRuns } from '#server/db/schema/books.ts';
import type { Feature } from '#server/feature.ts';
import { billRunRoutes } from './routes.ts';

export { customersDue } from './customers-due.ts';
export { issueBill } from './issue-bill.ts';
export { planBill } from './plan-bill.ts';

export const billRunsFeature = {
  routes: billRunRoutes,
  tables: [{ table: billRuns, isArchived: true }],
} satisfies Feature;
