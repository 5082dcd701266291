import type { Feature } from '#server/feature.ts';

export const outboundFeature = { tables: [] } satisfies Feature;
