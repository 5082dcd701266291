import type { Feature } from '#server/http/route.ts';

export const importsFeature: Feature = { routes: [] };
