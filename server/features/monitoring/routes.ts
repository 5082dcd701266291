import type { Feature } from '#server/http/route.ts';

export const monitoringFeature: Feature = { routes: [] };
