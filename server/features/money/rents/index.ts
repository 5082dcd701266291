import { daysLeftOff, rents } from '#server/db/schema/rents.ts';
import type { Feature } from '#server/feature.ts';
import { hasUnfinishedRent, mergeRents } from './follow-customers.ts';
import { rentRoutes } from './routes.ts';

export { daysLeftOffBy, followApproval, keepDaysOfSites } from './days-left-off.ts';
export { customersWithRentDue, lookForRentDue, rentItemsDue } from './due.ts';
export { standingRentals } from './rentals.ts';

export const rentsFeature = {
  routes: rentRoutes,
  tables: [
    {
      table: rents,
      isArchived: true,
      customer: {
        customerColumns: [],
        siteColumns: [rents.siteId],
        merge: mergeRents,
        blocksDelete: { error: 'customer_has_rent', when: hasUnfinishedRent },
        blocksUndo: true,
      },
    },
    { table: daysLeftOff, isArchived: true },
  ],
} satisfies Feature;
