import type { Feature } from '#server/http/route.ts';

export const placesFeature: Feature = { routes: [] };
