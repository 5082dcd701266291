import { taxes, taxRates } from '#server/db/schema/taxes.ts';
import type { Feature } from '#server/feature.ts';

export { readTaxBook } from './tax-book.ts';

export const taxesFeature = {
  tables: [
    { table: taxes, isArchived: true },
    { table: taxRates, isArchived: true },
  ],
} satisfies Feature;
