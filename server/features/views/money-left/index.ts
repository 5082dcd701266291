import type { Feature } from '#server/feature.ts';
import { moneyLeftReader, moneyLeftRoutes } from './routes.ts';

export const moneyLeftFeature = { routes: moneyLeftRoutes, stop: moneyLeftReader.stopped } satisfies Feature;
