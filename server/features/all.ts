import { boardFeature } from './dispatch/board/routes.ts';
import { conflictsFeature } from './dispatch/conflicts/routes.ts';
import { fieldWorkFeature } from './dispatch/field-work/routes.ts';
import { phonesFeature } from './dispatch/phones/routes.ts';
import { seriesFeature } from './dispatch/series/routes.ts';
import { trackingFeature } from './dispatch/tracking/routes.ts';
import { billingFeature } from './money/billing/routes.ts';
import { dumpsFeature } from './money/dump-costs/routes.ts';
import { authFeature } from './platform/auth/routes.ts';
import { eventsFeature } from './platform/live/routes.ts';
import { settingsFeature } from './platform/settings/routes.ts';
import { usersFeature } from './platform/users/routes.ts';
import { placesFeature } from './records/addresses/routes.ts';
import { customersFeature } from './records/customers/routes.ts';
import { locationsFeature } from './records/dump-sites/routes.ts';
import { pricesFeature } from './records/prices/routes.ts';
import { backupsFeature } from './upkeep/backups/routes.ts';
import { checklistFeature } from './upkeep/checklist/routes.ts';
import { exportsFeature } from './upkeep/exports/routes.ts';
import { importsFeature } from './upkeep/imports/routes.ts';
import { mergeFeature } from './upkeep/merge/routes.ts';
import { monitoringFeature } from './upkeep/monitoring/routes.ts';
import { notesFeature } from './views/notes/routes.ts';
import { receiptsFeature } from './views/receipts/routes.ts';
import { reportsFeature } from './views/reports/routes.ts';
import { searchFeature } from './views/search/routes.ts';
import { inventoryFeature } from './work/inventory/routes.ts';
import { jobsFeature } from './work/jobs/routes.ts';
import { photosFeature } from './work/photos/routes.ts';

export const features = [
  authFeature,
  backupsFeature,
  billingFeature,
  boardFeature,
  checklistFeature,
  conflictsFeature,
  customersFeature,
  dumpsFeature,
  eventsFeature,
  exportsFeature,
  fieldWorkFeature,
  importsFeature,
  inventoryFeature,
  jobsFeature,
  locationsFeature,
  mergeFeature,
  monitoringFeature,
  notesFeature,
  phonesFeature,
  photosFeature,
  placesFeature,
  pricesFeature,
  receiptsFeature,
  reportsFeature,
  searchFeature,
  seriesFeature,
  settingsFeature,
  trackingFeature,
  usersFeature,
];
