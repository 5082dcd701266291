import type { Feature } from '#server/feature.ts';

export const yardDumpsFeature = { tables: [] } satisfies Feature;
