import type { Feature } from '#server/feature.ts';

export const stopNewsFeature = { tables: [] } satisfies Feature;
