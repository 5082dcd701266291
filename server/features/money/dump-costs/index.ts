import type { Feature } from '#server/feature.ts';
import { dumpCostRoutes } from './routes.ts';

export { dumpCostColumns } from './dump-cost-columns.ts';
export { approveDumpCost } from './dump-costs.ts';
export { presentDumpName } from './dump-name.ts';
export { followLoadMaterials } from './follow-materials.ts';
export { jobsWithSameTicket, sameTicketsFor, ticketKeyOf } from './same-ticket.ts';

export const dumpCostsFeature = {
  routes: dumpCostRoutes,
} satisfies Feature;
