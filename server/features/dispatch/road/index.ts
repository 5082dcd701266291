import type { Feature } from '#server/feature.ts';

export const roadFeature = { tables: [] } satisfies Feature;
