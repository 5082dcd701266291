import type { Feature } from '#server/http/route.ts';

export const reportsFeature: Feature = { routes: [] };
