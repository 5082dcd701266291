import type { Feature } from '#server/feature.ts';

export const proofFeature = { tables: [] } satisfies Feature;
