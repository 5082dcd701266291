import { yardCounts } from '#server/db/schema/yard-counts.ts';
import type { Feature } from '#server/feature.ts';
import { yardCountRoutes } from './routes.ts';

export const yardCountsFeature = {
  routes: yardCountRoutes,
  tables: [{ table: yardCounts, isArchived: true }],
} satisfies Feature;
