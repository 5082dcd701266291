import type { Feature } from '#server/feature.ts';

export const cashUpsFeature = { routes: [] } satisfies Feature;
