import type { Feature } from '#server/feature.ts';

export const landfillStatementsFeature = { routes: [] } satisfies Feature;
