import { customerAccounts, siteAccounts } from '#server/db/schema/accounts.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import type { Feature } from '#server/feature.ts';
import { mergeAccounts, mergeSiteAccounts } from './accounts.ts';
import { customerRoutes } from './routes.ts';
import { moveSites } from './save-site.ts';
import { siteRoutes } from './site-routes.ts';

export { accountOf, sitePoNumber } from './accounts.ts';
export { findCustomer, requireCustomer, toCustomerRecord, whyNotDeleted } from './find-customers.ts';
export { findSite, findSiteAt, requireSite, mergedAddresses, sitesOf, toSiteRecord } from './find-sites.ts';
export { listCustomers, listedCustomerIds } from './list-customers.ts';
export { insertCustomer, updateCustomer } from './save-customer.ts';
export { indexCustomer } from './search-index.ts';
export { siteAt } from './site-at.ts';

export const customersFeature = {
  routes: [...customerRoutes, ...siteRoutes],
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
  ],
} satisfies Feature;
