import type { Feature } from '#server/feature.ts';

export const boxPageFeature = { tables: [] } satisfies Feature;
