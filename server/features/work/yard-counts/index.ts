import type { Feature } from '#server/feature.ts';

export const yardCountsFeature = { tables: [] } satisfies Feature;
