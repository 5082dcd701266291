import { cashMoves, cashUpLines, cashUps } from '#server/db/schema/cash-ups.ts';
import type { Feature } from '#server/feature.ts';

export const cashUpsFeature = {
  routes: [],
  tables: [cashUps, cashUpLines, cashMoves].map((table) => ({ table, isArchived: true })),
} satisfies Feature;
