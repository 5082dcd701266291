import { checkIds } from '#shared/schemas/upkeep/monitoring.ts';
import type { Hooks } from '../hooks.ts';
import { features } from './all.ts';
import { alertDriver } from './dispatch/alerts/index.ts';
import { followFieldWork } from './dispatch/field-work/index.ts';
import { adoptReports } from './dispatch/inspections/index.ts';
import { isAddressDown, requireGuardedAddress } from './dispatch/road/index.ts';
import { carryToSeries, startSeriesIfAsked } from './dispatch/series/index.ts';
import { followYardDump, unassignYardDumps } from './dispatch/yard-dumps/index.ts';
import { requireClosedMonthsLocked } from './money/accounting/index.ts';
import { followCorrections, holdAtDesk } from './money/cash-ups/index.ts';
import { followEntry } from './money/deposits/index.ts';
import { followPaidWork } from './money/driver-pay/index.ts';
import { dumpCostColumns, followLoadMaterials } from './money/dump-costs/index.ts';
import { bookExtras, editBookedExtras, followExtras } from './money/extras/index.ts';
import { holdsAmong } from './money/holds/index.ts';
import { followLandfillTickets } from './money/landfill-statements/index.ts';
import { followPrepayments, postCollections, prepayBooking } from './money/payments/index.ts';
import { requireQuotedTotal } from './money/quotes/index.ts';
import { followApproval } from './money/rents/index.ts';
import { releaseTrucksOf } from './records/trucks/index.ts';
import { followJobContainers } from './work/containers/index.ts';
import { sizeOnSite, updateLedgerForJob, withOneLedgerUpdate } from './work/inventory/index.ts';
import {
  followDumpSite,
  followSitePo,
  readdressOpenJobs,
  reindexJobsOfCustomer,
  reindexJobsOfDriver,
  unassignOpenJobs,
} from './work/jobs/index.ts';

// The one place where a lower feature's hooks meet the higher features that answer them.
export const hooks: Hooks = {
  settings: {
    lockMoves: requireClosedMonthsLocked,
    publicAddressMoves: requireGuardedAddress,
    isAddressDown,
  },
  user: {
    renamed: reindexJobsOfDriver,
    stopsDriving(context, userId) {
      unassignOpenJobs(context, userId);
      unassignYardDumps(context, userId);
      releaseTrucksOf(context, userId);
    },
  },
  customer: {
    keysChanged: reindexJobsOfCustomer,
    siteChanged: readdressOpenJobs,
    sitePoChanged: followSitePo,
    holdsAmong,
  },
  dumpSite: {
    addressChanged: followDumpSite,
  },
  truck: {
    numbered: adoptReports,
  },
  box: {
    changed: followLoadMaterials,
  },
  job: {
    sizeOnSite,
    derivedColumns: dumpCostColumns,
    saved(context, job, before) {
      updateLedgerForJob(context, job, before);
      followJobContainers(context, job, before);
      followYardDump(context, job, before);
      followFieldWork(context, job, before);
      followExtras(context, job, before);
      followPrepayments(context, job, before);
      followApproval(context, job, before);
      followLandfillTickets(context, job, before);
      followPaidWork(context, job, before);
    },
    collected(context, jobId) {
      holdAtDesk(context, jobId);
      postCollections(context, jobId);
      followCorrections(context, jobId);
    },
    savingMany: withOneLedgerUpdate,
    booked(context, job, input) {
      bookExtras(context, job, input);
      prepayBooking(context, job, input);
      return requireQuotedTotal(context, startSeriesIfAsked(context, job, input), input);
    },
    edited(context, before, job, input) {
      const withExtras = editBookedExtras(context, before, job, input);
      return requireQuotedTotal(context, carryToSeries(context, before, withExtras, input), input);
    },
  },
  stop: {
    changed: alertDriver,
  },
  books: {
    posted: followEntry,
  },
  tables: features.flatMap((feature) => feature.tables ?? []),
  senders: features.flatMap((feature) => feature.senders ?? []),
  checks: features
    .flatMap((feature) => feature.checks ?? [])
    .toSorted((first, second) => checkIds.indexOf(first.id) - checkIds.indexOf(second.id)),
};
