import { quickBooksExports } from '#server/db/schema/billing.ts';
import type { Feature } from '#server/feature.ts';
import { quickBooksRoutes } from './routes.ts';

export const quickbooksFeature = {
  routes: quickBooksRoutes,
  tables: [{ table: quickBooksExports, isArchived: true }],
} satisfies Feature;
