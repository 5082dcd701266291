import { letterheads, numberGaps } from '#server/db/schema/books.ts';
import type { Feature } from '#server/feature.ts';
import { afterRestoreRoutes } from './after-restore.ts';
import { invoiceRoutes } from './routes.ts';

export { applyToInvoice, voidInvoice } from './correct-invoice.ts';
export { creditByHand } from './credit-by-hand.ts';
export { requireBilledCustomer } from './invoice-by-hand.ts';
export { issueCreditNote, issueInvoice, requireIssuing } from './issue.ts';
export { pauseAfterRestore } from './lost-invoices.ts';
export { billToOf, factsOf, presentLetterhead } from './paper.ts';
export { releaseJob } from './release-job.ts';

export const invoicesFeature = {
  routes: [...invoiceRoutes, ...afterRestoreRoutes],
  tables: [
    { table: letterheads, isArchived: true },
    { table: numberGaps, isArchived: true },
  ],
} satisfies Feature;
