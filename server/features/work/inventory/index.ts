import { boxEntries, boxStays } from '#server/db/schema/inventory.ts';
import type { Feature } from '#server/feature.ts';
import { mergeBoxEntries } from './box-entries.ts';
import { boxRoutes } from './box-routes.ts';
import { inventoryChecks } from './check-ledger.ts';
import { mergeStays } from './merge-stays.ts';
import { inventoryRoutes } from './routes.ts';
import { boxesAt } from './standing-boxes.ts';

export { addBoxOnSite, listEntries, markReturned } from './box-entries.ts';
export { customersWithWrongLedger } from './check-ledger.ts';
export { findDisagreements } from './disagreements.ts';
export { movesAsBefore, rebuildLedger, updateLedger, updateLedgerForJob, withOneLedgerUpdate } from './ledger.ts';
export { countDeployed, sizeOnSite } from './standing-boxes.ts';
export { unnumberedHaul } from './stays-ended.ts';
export { adjustTotal } from './stock.ts';

export const inventoryFeature = {
  routes: [...inventoryRoutes, ...boxRoutes],
  tables: [
    {
      table: boxEntries,
      isArchived: true,
      customer: {
        customerColumns: [boxEntries.customerId],
        siteColumns: [boxEntries.siteId],
        merge: mergeBoxEntries,
        blocksDelete: false,
        // Marking an imported box as returned is part of the import, and goes with it.
        blocksUndo: {
          unless: 'exists (select 1 from jobs where jobs.id = other.box_id and jobs.import_id = @importId)',
        },
      },
    },
    {
      table: boxStays,
      isArchived: true,
      customer: {
        customerColumns: [boxStays.customerId],
        siteColumns: [boxStays.siteId],
        merge: mergeStays,
        mergeSites: mergeStays,
        blocksDelete: {
          error: 'customer_has_boxes',
          when: (db, customerId, siteId) => boxesAt(db, customerId, siteId).length > 0,
        },
        // A cache of jobs and entries, which speak for themselves.
        blocksUndo: false,
      },
    },
  ],
  checks: inventoryChecks,
} satisfies Feature;
