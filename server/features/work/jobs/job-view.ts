import { can } from '#shared/permissions.ts';
import { wentToUnlistedDump } from '#shared/rules/money/dump-cost.ts';
import { isPriceTyped } from '#shared/rules/work/job-price.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { driverCollects } from '#shared/values/job-kinds.ts';
import { toAmount } from '#shared/values/money.ts';
import { toTons } from '#shared/values/weight.ts';
import type { Actor } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';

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
};

/** The one place that decides which of a job's fields a user gets. */
export function jobView(actor: Actor, details: JobDetails): Job {
  const { job } = details;
  const isDesk = can(actor, 'desk.read');
  return Object.assign(
    workFields(details, isDesk),
    (isDesk || driverCollects(job.paymentMethod)) && priceFields(job),
    isDesk && deskFields(job),
    can(actor, 'billing.manage') && billingFields(details),
  );
}

function workFields({ job, customer, site, driver, series }: JobDetails, isDesk: boolean): Job {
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

function priceFields(job: JobRow): Partial<Job> {
  return {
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
    totalDumpCost: toAmount(job.dumpCostCents),
    dumpCostStatus: job.dumpCostStatus,
    dumpCostReconciled: job.dumpCostStatus === 'approved',
    dumpCostNotes: job.dumpCostNotes,
  };
}
