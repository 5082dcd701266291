import type { Feature } from '#server/http/route.ts';

export const dumpsFeature: Feature = { routes: [] };
