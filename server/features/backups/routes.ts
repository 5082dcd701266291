import type { Feature } from '#server/http/route.ts';

export const backupsFeature: Feature = { routes: [] };
