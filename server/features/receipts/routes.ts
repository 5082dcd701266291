import type { Feature } from '#server/http/route.ts';

export const receiptsFeature: Feature = { routes: [] };
