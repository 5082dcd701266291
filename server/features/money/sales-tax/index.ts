import type { Feature } from '#server/feature.ts';
import { salesTaxRoutes } from './routes.ts';

export { during, isOutsideBooks, isSalesEntry, itemSalesCents, itemsDatedIn, waitingDuring } from './book-sales.ts';
export { addUpTaxBilled, countAwaitingBilling } from './sum-taxes.ts';

export const salesTaxFeature = {
  routes: salesTaxRoutes,
} satisfies Feature;
