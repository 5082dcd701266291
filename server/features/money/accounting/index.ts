import { monthClosings } from '#server/db/schema/accounting.ts';
import type { Feature } from '#server/feature.ts';
import { accountingRoutes } from './routes.ts';

export { closeMonth, requireClosedMonthsLocked } from './close-month.ts';

export const accountingFeature = {
  routes: accountingRoutes,
  tables: [{ table: monthClosings, isArchived: true }],
} satisfies Feature;
