import {
  landfillDecisions,
  landfillLayouts,
  landfillLinks,
  landfillOffers,
  landfillStatements,
  landfillTickets,
} from '#server/db/schema/landfill-statements.ts';
import type { Feature } from '#server/feature.ts';
import { landfillRoutes } from './routes.ts';

export { addStatement } from './add-statement.ts';
export { decidePile, decideTicket } from './decide.ts';
export { readPiles } from './piles.ts';
export { followLandfillTickets } from './follow-job.ts';
export { disputesOf } from './show-statements.ts';
export { hasLandfillStatements, strayTickets, uncheckedLoads } from './unchecked.ts';

const tables = [landfillStatements, landfillTickets, landfillLinks, landfillDecisions, landfillOffers, landfillLayouts];

export const landfillStatementsFeature = {
  routes: landfillRoutes,
  tables: tables.map((table) => ({ table, isArchived: true })),
} satisfies Feature;
