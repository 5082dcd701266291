import type { Feature } from '#server/feature.ts';

export const papersFeature = { routes: [] } satisfies Feature;
