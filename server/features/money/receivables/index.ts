import { callNotes } from '#server/db/schema/receivables.ts';
import type { Feature } from '#server/feature.ts';

export const receivablesFeature = {
  routes: [],
  tables: [
    {
      table: callNotes,
      isArchived: true,
      customer: {
        customerColumns: [callNotes.customerId],
        siteColumns: [],
        merge() {},
        blocksDelete: false,
        blocksUndo: true,
      },
    },
  ],
} satisfies Feature;
