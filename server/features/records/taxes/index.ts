import { taxes, taxRates } from '#server/db/schema/taxes.ts';
import type { Feature } from '#server/feature.ts';
import { taxRoutes } from './routes.ts';

export { readTaxBook } from './tax-book.ts';

export const taxesFeature = {
  routes: taxRoutes,
  tables: [
    { table: taxes, isArchived: true },
    { table: taxRates, isArchived: true },
  ],
} satisfies Feature;
