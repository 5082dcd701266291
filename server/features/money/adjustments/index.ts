import type { Feature } from '#server/feature.ts';

export const adjustmentsFeature = { routes: [] } satisfies Feature;
