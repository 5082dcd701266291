import { isOpen } from '#shared/values/job-kinds.ts';
import type { Db } from '#server/db/connection.ts';
import { accountOf, sitePoNumber } from '#server/features/records/customers/index.ts';
import type { JobDraft } from '../rows/read-job.ts';
import type { KnownCustomer } from './customer-book.ts';
import type { KnownSite } from './known-sites.ts';

/** What a customer's account and a site fill in where a row is blank, as they do in a booking. */
export function accountColumns(
  db: Db,
  draft: JobDraft,
  { customer, site }: { customer?: KnownCustomer; site?: KnownSite },
) {
  const { paymentMethod, poNumber } = draft.columns;
  const usualMethod = customer && !draft.hasPaymentMethod ? accountOf(db, customer.id).defaultPaymentMethod : null;
  return {
    paymentMethod: usualMethod ?? paymentMethod,
    // Today's PO says nothing about work that is done.
    poNumber: poNumber ?? (isOpen(draft.columns) ? sitePoNumber(db, site?.id) : null) ?? undefined,
  };
}
