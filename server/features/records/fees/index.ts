import { fees } from '#server/db/schema/fees.ts';
import type { Feature } from '#server/feature.ts';
import { feeRoutes } from './routes.ts';

export { feeAsTold } from './fee-as-told.ts';
export { feesByRule, liveFees } from './find-fees.ts';
export { requireFeeToAdd, withBookedExtras } from './price-extras.ts';
export { feesForDrivers } from './show-fees.ts';

export const feesFeature = {
  routes: feeRoutes,
  tables: [{ table: fees, isArchived: true }],
} satisfies Feature;
