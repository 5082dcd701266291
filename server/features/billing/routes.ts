import type { Feature } from '#server/http/route.ts';

export const billingFeature: Feature = { routes: [] };
