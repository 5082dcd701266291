import type { Feature } from '#server/feature.ts';

export const inspectionsFeature = { tables: [] } satisfies Feature;
