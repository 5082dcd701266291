import { allocations, bookEntries, bookItems, earmarks } from '#server/db/schema/books.ts';
import type { Feature } from '#server/feature.ts';
import { bookChecks } from './checks.ts';
import { hasOpenEntries, hasWaitingItems, mergeEntries, mergeItems } from './follow-customers.ts';
import { bookRoutes } from './routes.ts';

export {
  allocate,
  allocateAsTold,
  allocationsOf,
  cancelEntry,
  isLiveAllocation,
  openCentsOf,
  payFromCredit,
  payOldestFirst,
  undoAllocations,
} from './allocations.ts';
export { chosenDay, openDay, todayIn, type EntryDay } from './book-days.ts';
export { earmark, lastEarmarkOf, paymentsOfJob } from './earmarks.ts';
export {
  cancellationOf,
  correctionsOf,
  findEntry,
  postEntry,
  requireEntry,
  requireStanding,
  type NewEntry,
} from './entries.ts';
export {
  addWaitingItem,
  centsOfItems,
  creditOf,
  isStanding,
  itemsOf,
  itemsOfJob,
  lastTakenBackOn,
  owedItemOf,
  postWithItems,
  removeUnissuedItem,
  stopWaiting,
  waitingItemsOf,
  type NewItem,
} from './items.ts';
export { openEntries, standingOfCustomer, type OpenEntry } from './open-entries.ts';
export { ofCustomersNamed } from './search-entries.ts';
export { settledAs } from './settled-as.ts';
export { showEntries, showEntry } from './show-entries.ts';
export { areBooksInUse, isInvoicingOn, isIssuingPaused, issuingPause, requireBooks } from './status.ts';

export const booksFeature = {
  routes: bookRoutes,
  tables: [
    {
      table: bookEntries,
      isArchived: true,
      customer: {
        customerColumns: [bookEntries.customerId],
        siteColumns: [],
        merge: mergeEntries,
        blocksDelete: { error: 'customer_has_balance', when: hasOpenEntries },
        blocksUndo: { unless: 'other.import_id is @importId' },
      },
    },
    {
      table: bookItems,
      isArchived: true,
      customer: {
        customerColumns: [bookItems.customerId],
        siteColumns: [bookItems.siteId],
        merge: mergeItems,
        blocksDelete: { error: 'customer_has_unbilled_work', when: hasWaitingItems },
        blocksUndo: true,
      },
    },
    { table: allocations, isArchived: true },
    { table: earmarks, isArchived: true },
  ],
  checks: bookChecks,
} satisfies Feature;
