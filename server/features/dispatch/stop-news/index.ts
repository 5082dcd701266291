import { followedDrivers, toldStops } from '#server/db/schema/stop-news.ts';
import type { Feature } from '#server/feature.ts';
import { followChanges } from './follow-changes.ts';
import { stopNewsRoutes } from './routes.ts';

export { dayChanges } from './follow-changes.ts';
export {
  awaitsReceipt,
  confirmList,
  confirmNews,
  followDriver,
  handOut,
  handOutList,
  newsForPhone,
  noteWhileReading,
} from './hand-out.ts';
export { unseenChanges } from './show-news.ts';

export const stopNewsFeature = {
  routes: stopNewsRoutes,
  tables: [
    { table: followedDrivers, isArchived: false },
    { table: toldStops, isArchived: false },
  ],
  start: followChanges,
} satisfies Feature;
