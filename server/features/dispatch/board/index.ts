import { daysOff, pinnedStops } from '#server/db/schema/board.ts';
import type { Feature } from '#server/feature.ts';
import { boardRoutes } from './routes.ts';

export { isDaysWork, moveStops } from './board.ts';
export { driversOffOn } from './days-off.ts';
export { withPins } from './pins.ts';

export const boardFeature = {
  routes: boardRoutes,
  tables: [
    { table: daysOff, isArchived: true },
    { table: pinnedStops, isArchived: true },
  ],
} satisfies Feature;
