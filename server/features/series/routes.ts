import type { Feature } from '#server/http/route.ts';

export const seriesFeature: Feature = { routes: [] };
