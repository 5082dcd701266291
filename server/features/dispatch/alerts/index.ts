import type { Feature } from '#server/feature.ts';

export const alertsFeature = { tables: [] } satisfies Feature;
