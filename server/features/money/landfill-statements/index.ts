import {
  landfillDecisions,
  landfillLayouts,
  landfillLinks,
  landfillOffers,
  landfillStatements,
  landfillTickets,
} from '#server/db/schema/landfill-statements.ts';
import type { Feature } from '#server/feature.ts';

export { hasLandfillStatements, strayTickets, uncheckedLoads } from './unchecked.ts';

const tables = [landfillStatements, landfillTickets, landfillLinks, landfillDecisions, landfillOffers, landfillLayouts];

export const landfillStatementsFeature = {
  tables: tables.map((table) => ({ table, isArchived: true })),
} satisfies Feature;
