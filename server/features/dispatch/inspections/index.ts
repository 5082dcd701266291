import {
  inspectionDecisions,
  inspectionReports,
  inspectionReviews,
  inspectionStandings,
} from '#server/db/schema/inspections.ts';
import type { Feature } from '#server/feature.ts';
import { inspectionRoutes } from './routes.ts';

export { adoptReports } from './decide.ts';
export { inspectionsForPhone } from './for-phone.ts';
export { receiveReport } from './receive.ts';
export { showReport } from './reports.ts';

export const inspectionsFeature = {
  routes: inspectionRoutes,
  tables: [
    { table: inspectionReports, isArchived: true },
    { table: inspectionDecisions, isArchived: true },
    { table: inspectionReviews, isArchived: true },
    { table: inspectionStandings, isArchived: false },
  ],
} satisfies Feature;
