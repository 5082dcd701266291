import type { Feature } from '#server/http/route.ts';

export const pricesFeature: Feature = { routes: [] };
