import type { Feature } from '#server/feature.ts';

export const driverPayFeature = { routes: [] } satisfies Feature;
