import { can } from '#shared/permissions.ts';
import { wentToUnlistedDump } from '#shared/rules/money/dump-cost.ts';
import { reportedContainers } from '#shared/rules/work/job-containers.ts';
import { isPriceTyped } from '#shared/rules/work/job-price.ts';
import { toTypedTerms } from '#shared/rules/work/job-terms.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { dayOf } from '#shared/values/dates.ts';
import { driverCollects, isOpen } from '#shared/values/job-kinds.ts';
import { toAmount } from '#shared/values/money.ts';
import { toTons } from '#shared/values/weight.ts';
import type { Actor } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import type { ChargeFacts } from './charge-facts.ts';

/** A job's row with what it shows of other tables. */
export type JobDetails = {
  job: JobRow;
  customer: Required<NonNullable<Job['customer']>> | null;
  site: (NonNullable<Job['site']> & { deletedAt: string | null }) | null;
  driver: Job['assignedDriver'];
  series: {
    frequency: NonNullable<Job['recurringFrequency']>;
    endDate: string | null;
    customDays: number | null;
  } | null;
  reconcilerName: string | null;
  documentIds: number[];
  chargeFacts: ChargeFacts;
  lateExtras: Job['lateExtras'];
  prepaidCents: number | undefined;
  material: string | null;
  loadMaterial: string | null;
  suggestedDumpSiteId?: number | null;
  containersOnSite: string[] | undefined;
};

/** The one place that decides which of a job's fields a user gets. */
export function jobView(actor: Actor, details: JobDetails): Job {
  const { job, suggestedDumpSiteId, containersOnSite } = details;
  const isDesk = can(actor, 'desk.read');
  const seesPrices = isDesk || driverCollects(job.paymentMethod);
  return Object.assign(
    workFields(details, isDesk),
    extraFields(details, seesPrices, isDesk ? undefined : actor.id),
    job.timeWindow && { timeWindow: job.timeWindow },
    suggestedDumpSiteId && { suggestedDumpSiteId },
    reportedContainers(job),
    containersOnSite && { containersOnSite },
    seesPrices && priceFields(details),
    isDesk && deskFields(job),
    can(actor, 'billing.manage') && billingFields(details),
  );
}

function workFields({ job, customer, site, driver, series, material, loadMaterial }: JobDetails, isDesk: boolean): Job {
  return {
    id: job.id,
    uuid: job.uuid,
    version: job.version,
    type: job.type,
    status: job.status,
    outcome: job.outcome,
    dryRunReason: job.dryRunReason,
    followUpOfJobId: job.followUpOfJobId,
    customerId: job.customerId,
    customer: isDesk ? customer : customer && { id: customer.id, name: customer.name, phone: customer.phone },
    customerName: customer?.name ?? null,
    customerPhone: customer?.phone ?? null,
    siteId: job.siteId,
    site: site && siteFields(site),
    serviceAddress: job.serviceAddress,
    dropOffAddress: job.dropOffAddress,
    dropOffSiteId: job.dropOffSiteId,
    dumpsterSize: job.dumpsterSize,
    pickupSize: job.pickupSize,
    boxId: job.boxId,
    material,
    loadMaterial,
    poNumber: job.poNumber,
    scheduledDate: job.scheduledAt,
    anyTime: job.anyTime,
    routePosition: job.routePosition,
    assignedDriverId: job.assignedDriverId,
    assignedDriver: driver,
    driverName: driver?.name ?? null,
    notes: job.notes,
    driverNotes: job.driverNotes,
    completionNotes: job.completionNotes,
    startTime: job.startedAt,
    completionTime: job.completedAt,
    cancelledTime: job.cancelledAt,
    timeFlagged: job.timeFlagged,
    gpsLocationStart: job.gpsStart,
    gpsLocationComplete: job.gpsComplete,
    weight: job.weightLbs === null ? null : toTons(job.weightLbs),
    weightLbs: job.weightLbs,
    scaleTicketNumber: job.scaleTicketNumber,
    dumpSiteId: job.dumpSiteId,
    dumpNotListed: wentToUnlistedDump(job),
    collectedAmount: toAmount(job.collectedCents),
    seriesId: job.seriesId,
    isRecurring: series !== null,
    recurringFrequency: series?.frequency ?? null,
    recurringEndDate: series?.endDate ?? null,
    customRecurringDays: series?.customDays ?? null,
    photoCount: job.photoCount,
    createdAt: job.createdAt,
    updatedAt: job.updatedAt,
  };
}

function siteFields({ deletedAt, ...site }: NonNullable<JobDetails['site']>) {
  return { ...site, address: deletedAt ? null : site.address };
}

function extraFields({ chargeFacts, lateExtras }: JobDetails, withPrices: boolean, driverId?: number): Partial<Job> {
  const extras = chargeFacts.extras.map(({ id, uuid, feeId, name, quantity, isBooked, addedById, cents, percent }) => ({
    id,
    uuid,
    feeId,
    name,
    quantity,
    isBooked,
    // What a driver sold at the desk is not their phone's to correct.
    addedById: isBooked && addedById === driverId ? null : addedById,
    ...(withPrices && { amount: toAmount(cents), percent }),
  }));
  return { ...(extras.length > 0 && { extras }), ...(lateExtras && { lateExtras }) };
}

/** An open job may be done on another day than it is booked for, by a phone that has no signal. */
function taxRatesOf({ job, chargeFacts: { rates, account } }: JobDetails) {
  if (account.isTaxExempt) return [];
  if (!isOpen(job)) return account.taxes.map((rate) => ({ ...rate, from: null, until: null }));
  return rates.filter(({ until }) => !until || until > dayOf(job.scheduledAt) || until >= dayOf(job.createdAt));
}

function priceFields(details: JobDetails): Partial<Job> {
  const { job, prepaidCents } = details;
  const taxes = taxRatesOf(details);
  const fees = job.fees?.map(({ feeId, name, cents, percent }) => {
    return { feeId, name, amount: toAmount(cents), percent, isWaived: job.waivedFeeIds?.includes(feeId) ?? false };
  });
  return {
    ...(fees && { fees }),
    ...(taxes.length > 0 && { taxes }),
    ...(prepaidCents && { prepaid: toAmount(prepaidCents) }),
    jobPrice: toAmount(job.priceCents),
    paymentMethod: job.paymentMethod,
    customPaymentMethod: job.customPaymentMethod,
  };
}

function deskFields(job: JobRow): Partial<Job> {
  return {
    officeNotes: job.officeNotes,
    readyDate: job.readyDate,
    isLocked: job.reconciledAt !== null,
    isPriceTyped: isPriceTyped(job),
    ...(job.typedTerms && { terms: toTypedTerms(job.typedTerms) }),
  };
}

function billingFields({ job, reconcilerName, documentIds }: JobDetails): Partial<Job> {
  return {
    isReconciled: job.reconciledAt !== null,
    reconciledAt: job.reconciledAt,
    reconciledByName: reconcilerName,
    billingMethod: job.billingMethod,
    invoiceNumber: job.invoiceNumber,
    creditCardReference: job.creditCardReference,
    ticketNumber: job.ticketNumber,
    reconciliationNotes: job.reconciliationNotes,
    reconciliationFiles: documentIds.map((id) => `/api/documents/${id}`),
    billedAmount: toAmount(job.billedCents),
    taxAmount: toAmount(job.taxCents),
    serviceDate: job.serviceDate,
    exportedAt: job.exportedAt,
    dumpFacility: job.dumpFacility || null,
    dumpCostPerTon: toAmount(job.dumpCentsPerTon),
    ...(job.dumpCentsPerLoad !== null && { dumpCostPerLoad: toAmount(job.dumpCentsPerLoad) }),
    totalDumpCost: toAmount(job.dumpCostCents),
    dumpCostStatus: job.dumpCostStatus,
    dumpCostReconciled: job.dumpCostStatus === 'approved',
    dumpCostNotes: job.dumpCostNotes,
  };
}
