import type { Feature } from '#server/feature.ts';

export const trucksFeature = { tables: [] } satisfies Feature;
