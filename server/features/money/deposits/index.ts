import { depositEntries, deposits } from '#server/db/schema/cash-ups.ts';
import type { Feature } from '#server/feature.ts';
import { undepositedFundsCheck } from './checks.ts';
import { depositRoutes } from './routes.ts';

export { followEntry } from './follow-entry.ts';
export { saveDeposit, startDeposits } from './save-deposit.ts';
export { depositsBetween, requireDeposit } from './show-deposits.ts';
export { areDepositsInUse, showUndeposited, undeposited } from './undeposited.ts';

export const depositsFeature = {
  routes: depositRoutes,
  tables: [deposits, depositEntries].map((table) => ({ table, isArchived: true })),
  checks: [undepositedFundsCheck],
} satisfies Feature;
