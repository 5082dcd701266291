import { depositEntries, deposits } from '#server/db/schema/cash-ups.ts';
import type { Feature } from '#server/feature.ts';

export const depositsFeature = {
  routes: [],
  tables: [deposits, depositEntries].map((table) => ({ table, isArchived: true })),
} satisfies Feature;
