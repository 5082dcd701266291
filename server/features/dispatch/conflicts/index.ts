import { conflictActions, conflicts } from '#server/db/schema/conflicts.ts';
import type { Feature } from '#server/feature.ts';
import { conflictsCheck } from './find-conflicts.ts';
import { mixedReportsCheck } from './mixed-reports.ts';
import { conflictRoutes } from './routes.ts';

export { takeLateWeight, waitingWeights, type WaitingWeight } from './late-weights.ts';
export { jobsWithLateWork, lateWorkForPhone } from './late-work.ts';
export { dismissConflict } from './settle-conflict.ts';

export const conflictsFeature = {
  routes: conflictRoutes,
  tables: [
    { table: conflicts, isArchived: true },
    { table: conflictActions, isArchived: true },
  ],
  checks: [conflictsCheck, mixedReportsCheck],
} satisfies Feature;
