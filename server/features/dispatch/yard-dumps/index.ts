import { yardDumpDrivers, yardDumps } from '#server/db/schema/yard-dumps.ts';
import type { Feature } from '#server/feature.ts';

export const yardDumpsFeature = {
  tables: [
    { table: yardDumps, isArchived: true },
    { table: yardDumpDrivers, isArchived: false },
  ],
} satisfies Feature;
