import { callNotes } from '#server/db/schema/receivables.ts';
import type { Feature } from '#server/feature.ts';
import { moveCallNotes } from './call-notes.ts';
import { callRoutes } from './call-routes.ts';
import { receivableRoutes } from './routes.ts';

export { agingCsv } from './aging-csv.ts';
export { customersWhoOwe, toAgingRecord } from './aging.ts';
export type { LedgerLine } from './ledger.ts';
export { statementOf, type Statement } from './statement.ts';

export const receivablesFeature = {
  routes: [...receivableRoutes, ...callRoutes],
  tables: [
    {
      table: callNotes,
      isArchived: true,
      customer: {
        customerColumns: [callNotes.customerId],
        siteColumns: [],
        merge: moveCallNotes,
        blocksDelete: false,
        blocksUndo: true,
      },
    },
  ],
} satisfies Feature;
