import cli from './cli.json' with { type: 'json' };
import common from './common.json' with { type: 'json' };
import alerts from './dispatch/alerts.json' with { type: 'json' };
import board from './dispatch/board.json' with { type: 'json' };
import conflicts from './dispatch/conflicts.json' with { type: 'json' };
import inspections from './dispatch/inspections.json' with { type: 'json' };
import phones from './dispatch/phones.json' with { type: 'json' };
import planning from './dispatch/planning.json' with { type: 'json' };
import proof from './dispatch/proof.json' with { type: 'json' };
import road from './dispatch/road.json' with { type: 'json' };
import routeMap from './dispatch/route-map.json' with { type: 'json' };
import stopNews from './dispatch/stop-news.json' with { type: 'json' };
import tracking from './dispatch/tracking.json' with { type: 'json' };
import yardDumps from './dispatch/yard-dumps.json' with { type: 'json' };
import driverBoxes from './driver-boxes.json' with { type: 'json' };
import driverInspection from './driver-inspection.json' with { type: 'json' };
import driverProof from './driver-proof.json' with { type: 'json' };
import driverYard from './driver-yard.json' with { type: 'json' };
import driver from './driver.json' with { type: 'json' };
import errors from './errors.json' with { type: 'json' };
import integrations from './integrations.json' with { type: 'json' };
import accounting from './money/accounting.json' with { type: 'json' };
import adjustments from './money/adjustments.json' with { type: 'json' };
import billRuns from './money/bill-runs.json' with { type: 'json' };
import billing from './money/billing.json' with { type: 'json' };
import books from './money/books.json' with { type: 'json' };
import cashUps from './money/cash-ups.json' with { type: 'json' };
import deposits from './money/deposits.json' with { type: 'json' };
import driverPay from './money/driver-pay.json' with { type: 'json' };
import dumpCosts from './money/dump-costs.json' with { type: 'json' };
import extras from './money/extras.json' with { type: 'json' };
import holds from './money/holds.json' with { type: 'json' };
import invoices from './money/invoices.json' with { type: 'json' };
import landfillStatements from './money/landfill-statements.json' with { type: 'json' };
import loads from './money/loads.json' with { type: 'json' };
import payments from './money/payments.json' with { type: 'json' };
import priceChanges from './money/price-changes.json' with { type: 'json' };
import quickbooks from './money/quickbooks.json' with { type: 'json' };
import receivables from './money/receivables.json' with { type: 'json' };
import rents from './money/rents.json' with { type: 'json' };
import salesTax from './money/sales-tax.json' with { type: 'json' };
import auth from './platform/auth.json' with { type: 'json' };
import desktop from './platform/desktop.json' with { type: 'json' };
import outbound from './platform/outbound.json' with { type: 'json' };
import pairing from './platform/pairing.json' with { type: 'json' };
import settings from './platform/settings.json' with { type: 'json' };
import users from './platform/users.json' with { type: 'json' };
import addresses from './records/addresses.json' with { type: 'json' };
import customers from './records/customers.json' with { type: 'json' };
import dumpSites from './records/dump-sites.json' with { type: 'json' };
import fees from './records/fees.json' with { type: 'json' };
import materials from './records/materials.json' with { type: 'json' };
import prices from './records/prices.json' with { type: 'json' };
import taxes from './records/taxes.json' with { type: 'json' };
import trucks from './records/trucks.json' with { type: 'json' };
import shell from './shell.json' with { type: 'json' };
import backups from './upkeep/backups.json' with { type: 'json' };
import checklist from './upkeep/checklist.json' with { type: 'json' };
import exports from './upkeep/exports.json' with { type: 'json' };
import imports from './upkeep/imports.json' with { type: 'json' };
import merge from './upkeep/merge.json' with { type: 'json' };
import monitoring from './upkeep/monitoring.json' with { type: 'json' };
import validation from './validation.json' with { type: 'json' };
import boxPage from './views/box-page.json' with { type: 'json' };
import dashboard from './views/dashboard.json' with { type: 'json' };
import labels from './views/labels.json' with { type: 'json' };
import moneyLeft from './views/money-left.json' with { type: 'json' };
import notes from './views/notes.json' with { type: 'json' };
import papers from './views/papers.json' with { type: 'json' };
import receipts from './views/receipts.json' with { type: 'json' };
import reports from './views/reports.json' with { type: 'json' };
import search from './views/search.json' with { type: 'json' };
import containers from './work/containers.json' with { type: 'json' };
import inventory from './work/inventory.json' with { type: 'json' };
import jobs from './work/jobs.json' with { type: 'json' };
import photos from './work/photos.json' with { type: 'json' };
import yardCounts from './work/yard-counts.json' with { type: 'json' };

export const en = {
  accounting,
  addresses,
  adjustments,
  alerts,
  auth,
  backups,
  billing,
  billRuns,
  board,
  books,
  boxPage,
  cashUps,
  checklist,
  cli,
  common,
  conflicts,
  containers,
  customers,
  dashboard,
  deposits,
  desktop,
  driver,
  driverBoxes,
  driverInspection,
  driverPay,
  driverProof,
  driverYard,
  dumpCosts,
  dumpSites,
  errors,
  exports,
  extras,
  fees,
  holds,
  imports,
  inspections,
  integrations,
  inventory,
  invoices,
  jobs,
  labels,
  landfillStatements,
  loads,
  materials,
  merge,
  moneyLeft,
  monitoring,
  notes,
  outbound,
  pairing,
  papers,
  payments,
  phones,
  photos,
  planning,
  priceChanges,
  prices,
  proof,
  quickbooks,
  receipts,
  receivables,
  rents,
  reports,
  road,
  salesTax,
  search,
  settings,
  shell,
  stopNews,
  taxes,
  tracking,
  trucks,
  users,
  validation,
  yardCounts,
  routeMap,
  yardDumps,
};
