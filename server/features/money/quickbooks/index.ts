import { quickBooksExports } from '#server/db/schema/billing.ts';
import type { Feature } from '#server/feature.ts';
import { quickBooksRoutes } from './routes.ts';

export { journalFormats, splitForOnline, type NamedEntry } from './journal-files.ts';
export { readQuickBooksSettings } from './settings.ts';

export const quickbooksFeature = {
  routes: quickBooksRoutes,
  tables: [{ table: quickBooksExports, isArchived: true }],
} satisfies Feature;
