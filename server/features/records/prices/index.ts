import { containerSizes } from '#server/db/schema/inventory.ts';
import { prices } from '#server/db/schema/prices.ts';
import type { Feature } from '#server/feature.ts';
import { mergePrices } from './merge-prices.ts';
import { priceRoutes } from './routes.ts';

export { listPrices, selectPrices, toNamedRecord } from './list-prices.ts';
export { priceInForce, requirePrice, savePrice, showTerms } from './price-book.ts';
export { canonicalSize, findSize, listSizes } from './sizes.ts';

export const pricesFeature = {
  routes: priceRoutes,
  tables: [
    { table: containerSizes, isArchived: true },
    {
      table: prices,
      isArchived: true,
      customer: {
        customerColumns: [prices.customerId],
        siteColumns: [prices.siteId],
        merge: mergePrices,
        mergeSites: mergePrices,
        blocksDelete: false,
        blocksUndo: true,
      },
    },
  ],
} satisfies Feature;
