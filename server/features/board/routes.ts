import type { Feature } from '#server/http/route.ts';

export const boardFeature: Feature = { routes: [] };
