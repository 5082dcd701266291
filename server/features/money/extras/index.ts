import { lateExtras } from '#server/db/schema/extras.ts';
import type { Feature } from '#server/feature.ts';
import { extraRoutes } from './routes.ts';

export { bookExtras, editBookedExtras } from './booked-extras.ts';
export { followExtras } from './follow-job.ts';
export { admitToBilledJob, holdForOffice, waitingOn } from './late-extras.ts';

export const extrasFeature = {
  routes: extraRoutes,
  tables: [{ table: lateExtras, isArchived: true }],
} satisfies Feature;
