import type { Feature } from '#server/feature.ts';

export const labelsFeature = { tables: [] } satisfies Feature;
