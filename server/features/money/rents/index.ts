import { rents } from '#server/db/schema/rents.ts';
import type { Feature } from '#server/feature.ts';

export { customersWithRentDue, rentItemsDue, type DueOptions, type RentProblem } from './due.ts';

export const rentsFeature = {
  routes: [],
  tables: [
    {
      table: rents,
      isArchived: true,
      customer: { customerColumns: [], siteColumns: [rents.siteId], merge() {}, blocksDelete: false, blocksUndo: true },
    },
  ],
} satisfies Feature;
