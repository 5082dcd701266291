import type { Feature } from '#server/http/route.ts';

export const conflictsFeature: Feature = { routes: [] };
