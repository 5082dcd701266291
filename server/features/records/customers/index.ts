import { contacts, customerAccounts, siteAccounts } from '#server/db/schema/accounts.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import type { Feature } from '#server/feature.ts';
import { mergeAccounts } from './accounts.ts';
import { contactRoutes } from './contact-routes.ts';
import { customerRoutes } from './routes.ts';
import { moveContacts } from './save-contact.ts';
import { moveSites } from './save-site.ts';
import { mergeSiteAccounts } from './site-accounts.ts';
import { siteRoutes } from './site-routes.ts';

export { accountOf, storeAccount } from './accounts.ts';
export { contactsOf } from './find-contacts.ts';
export { findCustomer, requireCustomer, whyNotDeleted } from './find-customers.ts';
export { findSite, findSiteAt, requireSite, mergedAddresses, siteOrHeir, sitesOf } from './find-sites.ts';
export { listCustomers, listedCustomerIds } from './list-customers.ts';
export { toCustomerRecord, toSiteRecord } from './records.ts';
export { insertCustomer, restoreCustomer, updateCustomer } from './save-customer.ts';
export { updateSite } from './save-site.ts';
export { indexCustomer } from './search-index.ts';
export { siteAccountOf, sitePoNumber, storeSiteAccount } from './site-accounts.ts';
export { siteAt } from './site-at.ts';

export const customersFeature = {
  routes: [...customerRoutes, ...siteRoutes, ...contactRoutes],
  tables: [
    { table: customers, isArchived: true },
    {
      table: sites,
      isArchived: true,
      customer: {
        customerColumns: [sites.customerId],
        siteColumns: [],
        merge: moveSites,
        blocksDelete: false,
        blocksUndo: { unless: 'other.import_id is @importId' },
      },
    },
    {
      table: customerAccounts,
      isArchived: true,
      customer: {
        customerColumns: [customerAccounts.customerId],
        siteColumns: [],
        merge: mergeAccounts,
        blocksDelete: false,
        blocksUndo: false,
      },
    },
    {
      table: siteAccounts,
      isArchived: true,
      customer: {
        customerColumns: [],
        siteColumns: [siteAccounts.siteId],
        merge: mergeSiteAccounts,
        mergeSites: mergeSiteAccounts,
        blocksDelete: false,
        blocksUndo: false,
      },
    },
    {
      table: contacts,
      isArchived: true,
      customer: {
        customerColumns: [contacts.customerId],
        siteColumns: [],
        merge: moveContacts,
        blocksDelete: false,
        blocksUndo: false,
      },
    },
  ],
} satisfies Feature;
