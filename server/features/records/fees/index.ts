import { fees } from '#server/db/schema/fees.ts';
import type { Feature } from '#server/feature.ts';
import { feeRoutes } from './routes.ts';

export { feesByRule, liveFees } from './find-fees.ts';

export const feesFeature = {
  routes: feeRoutes,
  tables: [{ table: fees, isArchived: true }],
} satisfies Feature;
