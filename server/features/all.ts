import type { Feature } from '../feature.ts';
import { alertsFeature } from './dispatch/alerts/index.ts';
import { boardFeature } from './dispatch/board/index.ts';
import { conflictsFeature } from './dispatch/conflicts/index.ts';
import { fieldWorkFeature } from './dispatch/field-work/index.ts';
import { inspectionsFeature } from './dispatch/inspections/index.ts';
import { phonesFeature } from './dispatch/phones/index.ts';
import { planningFeature } from './dispatch/planning/index.ts';
import { proofFeature } from './dispatch/proof/index.ts';
import { roadFeature } from './dispatch/road/index.ts';
import { seriesFeature } from './dispatch/series/index.ts';
import { stopNewsFeature } from './dispatch/stop-news/index.ts';
import { trackingFeature } from './dispatch/tracking/index.ts';
import { yardDumpsFeature } from './dispatch/yard-dumps/index.ts';
import { accountingFeature } from './money/accounting/index.ts';
import { adjustmentsFeature } from './money/adjustments/index.ts';
import { billRunsFeature } from './money/bill-runs/index.ts';
import { billingFeature } from './money/billing/index.ts';
import { booksFeature } from './money/books/index.ts';
import { cashUpsFeature } from './money/cash-ups/index.ts';
import { depositsFeature } from './money/deposits/index.ts';
import { driverPayFeature } from './money/driver-pay/index.ts';
import { dumpCostsFeature } from './money/dump-costs/index.ts';
import { extrasFeature } from './money/extras/index.ts';
import { holdsFeature } from './money/holds/index.ts';
import { invoicesFeature } from './money/invoices/index.ts';
import { landfillStatementsFeature } from './money/landfill-statements/index.ts';
import { loadsFeature } from './money/loads/index.ts';
import { paymentsFeature } from './money/payments/index.ts';
import { priceChangesFeature } from './money/price-changes/index.ts';
import { quickbooksFeature } from './money/quickbooks/index.ts';
import { quotesFeature } from './money/quotes/index.ts';
import { receivablesFeature } from './money/receivables/index.ts';
import { rentsFeature } from './money/rents/index.ts';
import { salesTaxFeature } from './money/sales-tax/index.ts';
import { auditFeature } from './platform/audit/index.ts';
import { authFeature } from './platform/auth/index.ts';
import { liveFeature } from './platform/live/index.ts';
import { outboundFeature } from './platform/outbound/index.ts';
import { pairingFeature } from './platform/pairing/index.ts';
import { settingsFeature } from './platform/settings/index.ts';
import { usersFeature } from './platform/users/index.ts';
import { addressesFeature } from './records/addresses/index.ts';
import { customersFeature } from './records/customers/index.ts';
import { dumpSitesFeature } from './records/dump-sites/index.ts';
import { feesFeature } from './records/fees/index.ts';
import { materialsFeature } from './records/materials/index.ts';
import { pricesFeature } from './records/prices/index.ts';
import { taxesFeature } from './records/taxes/index.ts';
import { trucksFeature } from './records/trucks/index.ts';
import { backupsFeature } from './upkeep/backups/index.ts';
import { checklistFeature } from './upkeep/checklist/index.ts';
import { exportsFeature } from './upkeep/exports/index.ts';
import { importsFeature } from './upkeep/imports/index.ts';
import { mergeFeature } from './upkeep/merge/index.ts';
import { monitoringFeature } from './upkeep/monitoring/index.ts';
import { boxPageFeature } from './views/box-page/index.ts';
import { customerPageFeature } from './views/customer-page/index.ts';
import { dashboardFeature } from './views/dashboard/index.ts';
import { labelsFeature } from './views/labels/index.ts';
import { moneyLeftFeature } from './views/money-left/index.ts';
import { notesFeature } from './views/notes/index.ts';
import { papersFeature } from './views/papers/index.ts';
import { receiptsFeature } from './views/receipts/index.ts';
import { reportsFeature } from './views/reports/index.ts';
import { searchFeature } from './views/search/index.ts';
import { containersFeature } from './work/containers/index.ts';
import { inventoryFeature } from './work/inventory/index.ts';
import { jobsFeature } from './work/jobs/index.ts';
import { photosFeature } from './work/photos/index.ts';
import { yardCountsFeature } from './work/yard-counts/index.ts';

/** By area, the lowest first. */
const declared = [
  // platform
  auditFeature,
  liveFeature,
  settingsFeature,
  usersFeature,
  authFeature,
  pairingFeature,
  outboundFeature,
  // records
  addressesFeature,
  customersFeature,
  dumpSitesFeature,
  materialsFeature,
  pricesFeature,
  feesFeature,
  taxesFeature,
  trucksFeature,
  // work
  jobsFeature,
  photosFeature,
  inventoryFeature,
  containersFeature,
  yardCountsFeature,
  // dispatch
  stopNewsFeature,
  seriesFeature,
  fieldWorkFeature,
  conflictsFeature,
  yardDumpsFeature,
  boardFeature,
  planningFeature,
  inspectionsFeature,
  proofFeature,
  alertsFeature,
  roadFeature,
  phonesFeature,
  trackingFeature,
  // money
  quotesFeature,
  priceChangesFeature,
  booksFeature,
  holdsFeature,
  invoicesFeature,
  paymentsFeature,
  rentsFeature,
  billingFeature,
  dumpCostsFeature,
  loadsFeature,
  extrasFeature,
  quickbooksFeature,
  salesTaxFeature,
  adjustmentsFeature,
  billRunsFeature,
  receivablesFeature,
  cashUpsFeature,
  depositsFeature,
  landfillStatementsFeature,
  driverPayFeature,
  accountingFeature,
  // views
  customerPageFeature,
  boxPageFeature,
  dashboardFeature,
  notesFeature,
  receiptsFeature,
  papersFeature,
  labelsFeature,
  reportsFeature,
  moneyLeftFeature,
  searchFeature,
  // upkeep
  backupsFeature,
  checklistFeature,
  exportsFeature,
  importsFeature,
  mergeFeature,
  monitoringFeature,
];

export const features: Feature[] = declared;

/** Each feature with the exact types of its routes, which `features` forgets. */
export type DeclaredFeature = (typeof declared)[number];
