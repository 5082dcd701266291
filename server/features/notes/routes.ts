import type { Feature } from '#server/http/route.ts';

export const notesFeature: Feature = { routes: [] };
