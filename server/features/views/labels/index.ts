import type { Feature } from '#server/feature.ts';
import { labelsRoute } from './routes.ts';

export const labelsFeature = { routes: [labelsRoute] } satisfies Feature;
