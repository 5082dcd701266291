import { authFeature } from './auth/routes.ts';
import { backupsFeature } from './backups/routes.ts';
import { billingFeature } from './billing/routes.ts';
import { boardFeature } from './board/routes.ts';
import { checklistFeature } from './checklist/routes.ts';
import { conflictsFeature } from './conflicts/routes.ts';
import { customersFeature } from './customers/routes.ts';
import { dumpsFeature } from './dumps/routes.ts';
import { eventsFeature } from './events/routes.ts';
import { exportsFeature } from './exports/routes.ts';
import { fieldWorkFeature } from './field-work/routes.ts';
import { importsFeature } from './imports/routes.ts';
import { inventoryFeature } from './inventory/routes.ts';
import { jobsFeature } from './jobs/routes.ts';
import { locationsFeature } from './locations/routes.ts';
import { mergeFeature } from './merge/routes.ts';
import { monitoringFeature } from './monitoring/routes.ts';
import { notesFeature } from './notes/routes.ts';
import { phonesFeature } from './phones/routes.ts';
import { photosFeature } from './photos/routes.ts';
import { placesFeature } from './places/routes.ts';
import { pricesFeature } from './prices/routes.ts';
import { receiptsFeature } from './receipts/routes.ts';
import { reportsFeature } from './reports/routes.ts';
import { searchFeature } from './search/routes.ts';
import { seriesFeature } from './series/routes.ts';
import { settingsFeature } from './settings/routes.ts';
import { trackingFeature } from './tracking/routes.ts';
import { usersFeature } from './users/routes.ts';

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
