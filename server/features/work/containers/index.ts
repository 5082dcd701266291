import type { Feature } from '#server/feature.ts';

export const containersFeature = { tables: [] } satisfies Feature;
