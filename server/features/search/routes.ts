import type { Feature } from '#server/http/route.ts';

export const searchFeature: Feature = { routes: [] };
