import type { Feature } from '#server/http/route.ts';

export const phonesFeature: Feature = { routes: [] };
