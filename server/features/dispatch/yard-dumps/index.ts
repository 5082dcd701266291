import { yardDumpDrivers, yardDumps } from '#server/db/schema/yard-dumps.ts';
import type { Feature } from '#server/feature.ts';
import { yardDumpRoutes } from './routes.ts';
import { wakeForYardDumps } from './wake-phones.ts';

export { moveYardDump } from './desk-actions.ts';
export { followYardDump } from './follow-job.ts';
export { yardDumpsForPhone, yardDumpsOn } from './show-dumps.ts';
export { findYardDump, isInYard, unassignYardDumps } from './store-dump.ts';

export const yardDumpsFeature = {
  routes: yardDumpRoutes,
  tables: [
    { table: yardDumps, isArchived: true },
    { table: yardDumpDrivers, isArchived: true },
  ],
  start: wakeForYardDumps,
} satisfies Feature;
