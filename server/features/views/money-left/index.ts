import type { Feature } from '#server/feature.ts';

export const moneyLeftFeature = { routes: [] } satisfies Feature;
