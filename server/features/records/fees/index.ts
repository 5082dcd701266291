import { fees } from '#server/db/schema/fees.ts';
import type { Feature } from '#server/feature.ts';

export { feesByRule, liveFees } from './find-fees.ts';

export const feesFeature = {
  tables: [{ table: fees, isArchived: true }],
} satisfies Feature;
