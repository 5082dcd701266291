import {
  billedExemptions,
  billedTaxes,
  chargeLines,
  documents,
  invoicesAsExported,
  reopenedBills,
} from '#server/db/schema/billing.ts';
import type { Feature } from '#server/feature.ts';
import { bulkRoutes } from './bulk-routes.ts';
import { mergeInvoicesAsExported } from './changed-invoices.ts';
import { billingChecks } from './checks.ts';
import { documentRoutes } from './document-routes.ts';
import { historyRoutes } from './history-routes.ts';
import { queueReader } from './queue-summary.ts';
import { hasUnbilledWork } from './queue.ts';
import { reconciliationRoutes } from './reconciliation-routes.ts';

export { amendCharges } from './amend-charges.ts';
export { approveCharges } from './approve-charges.ts';
export { billedTaxesOf, exemptionOf } from './billed-taxes.ts';
export { isChangedSinceExport, markExported } from './changed-invoices.ts';
export { approvedLines, billLinesOf } from './charges.ts';
export { drafterFor, draftOf, type Draft } from './drafts.ts';
export { approvedCharge } from './post-to-books.ts';
export { historyOrder, inHistory } from './history.ts';

export const billingFeature = {
  routes: [...reconciliationRoutes, ...bulkRoutes, ...historyRoutes, ...documentRoutes],
  tables: [
    { table: documents, isArchived: true },
    { table: chargeLines, isArchived: true },
    { table: billedTaxes, isArchived: true },
    { table: billedExemptions, isArchived: true },
    { table: reopenedBills, isArchived: true },
    {
      table: invoicesAsExported,
      isArchived: true,
      customer: {
        customerColumns: [invoicesAsExported.customerId],
        siteColumns: [],
        merge: mergeInvoicesAsExported,
        // This speaks for all of billing: a bill needs its customer, though not its site.
        blocksDelete: {
          error: 'customer_has_unbilled_work',
          when: (db, customerId, siteId) => siteId === undefined && hasUnbilledWork(db, customerId),
        },
        blocksUndo: false,
      },
    },
  ],
  checks: billingChecks,
  stop: queueReader.stopped,
} satisfies Feature;
