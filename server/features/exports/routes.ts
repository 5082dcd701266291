import type { Feature } from '#server/http/route.ts';

export const exportsFeature: Feature = { routes: [] };
