import type { Feature } from '#server/http/route.ts';

export const trackingFeature: Feature = { routes: [] };
