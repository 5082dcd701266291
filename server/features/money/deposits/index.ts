import type { Feature } from '#server/feature.ts';

export const depositsFeature = { routes: [] } satisfies Feature;
