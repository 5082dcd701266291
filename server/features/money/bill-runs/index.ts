import { billRuns } from '#server/db/schema/books.ts';
import type { Feature } from '#server/feature.ts';

export const billRunsFeature = { routes: [], tables: [{ table: billRuns, isArchived: true }] } satisfies Feature;
