import { z } from 'zod';
import { taxableKinds } from '#shared/values/charge-kinds.ts';
import {
  billingMethods,
  dryRunReasons,
  dumpCostStatuses,
  jobStatuses,
  jobTypes,
  paymentMethods,
  recurringFrequencies,
} from '#shared/values/job-kinds.ts';
import { amount, instant } from '../../fields.ts';
import { driverRecord } from '../../platform/users.ts';
import { jobContainersRecord } from '../containers.ts';
import { photoRecord } from '../photos.ts';
import { termsRecord } from './job-terms.ts';

const text = z.string().nullable();
const reference = z.int().nullable();

const fee = z.object({ feeId: z.int(), name: z.string(), amount: amount.nullable(), percent: z.number().nullable() });

const added = { uuid: z.string(), quantity: z.int(), addedById: reference };

/** Its price is there only for those who get the job's. */
const extra = fee.partial({ amount: true, percent: true }).extend({ ...added, id: z.int(), isBooked: z.boolean() });

/** `until` is the first day of the next rate. */
const taxRate = z.object({
  taxId: z.int(),
  name: z.string(),
  percent: z.number(),
  kinds: z.array(z.enum(taxableKinds)).nullable(),
  from: text,
  until: text,
});

/** What everyone who may see the job gets. */
const workFields = z.object({
  id: z.int(),
  uuid: z.uuid(),
  version: z.int(),
  type: z.enum(jobTypes),
  status: z.enum(jobStatuses),
  outcome: z.literal('dry-run').nullable(),
  dryRunReason: z.enum(dryRunReasons).nullable(),
  followUpOfJobId: reference,
  customerId: reference,
  customer: z
    .object({ id: z.int(), name: z.string(), phone: text, email: text.optional(), billingAddress: text.optional() })
    .nullable(),
  customerName: text,
  customerPhone: text,
  siteId: reference,
  /** As the site is now. Its `address` is null once it has been removed. */
  site: z
    .object({ id: z.int(), siteName: text, contactName: text, contactPhone: text, notes: text, address: text })
    .nullable(),
  serviceAddress: text,
  dropOffAddress: text,
  /** The dump site that dispatch planned; `dumpSiteId` is where the load went. */
  dropOffSiteId: reference,
  dumpsterSize: text,
  pickupSize: text,
  boxId: reference,
  ...jobContainersRecord.shape,
  /** On an open haul: the painted numbers at its site, the likeliest first. Left out when there are none. */
  containersOnSite: z.array(z.string()).optional(),
  /** As booked, or else that of the box that it hauls. */
  material: text.optional(),
  /** What goes to the dump, where that is something else: on an exchange, or once the office has reclassified it. */
  loadMaterial: text.optional(),
  /** The dump that the load's material suggests. Left out when there is none. */
  suggestedDumpSiteId: z.int().optional(),
  poNumber: text.optional(),
  /** Left out when there are none. */
  extras: z.array(extra).optional(),
  /** Those that wait for the office, and are on no bill. One with the uuid of an extra is a correction to it. */
  lateExtras: z.array(z.object({ ...added, feeId: reference, name: z.string() })).optional(),
  scheduledDate: z.string(),
  /** Booked without a time: it sorts at 09:00 and shows as "any time", unless it has a window. */
  anyTime: z.boolean(),
  /** `08:00 to 10:00`, `before 10:00`, `after 14:00`, `AM`, `PM` or `first stop`. Left out when there is none. */
  timeWindow: z.string().optional(),
  routePosition: reference,
  assignedDriverId: reference,
  assignedDriver: driverRecord.nullable(),
  driverName: text,
  notes: text,
  driverNotes: text,
  completionNotes: text,
  startTime: instant.nullable(),
  completionTime: instant.nullable(),
  cancelledTime: instant.nullable(),
  /** A reported time was ahead of the server's clock when it arrived. */
  timeFlagged: z.boolean(),
  gpsLocationStart: text,
  gpsLocationComplete: text,
  weight: z.number().nullable(),
  weightLbs: reference,
  scaleTicketNumber: text,
  dumpSiteId: reference,
  /** The driver took the load to a dump that is not on the list, and the office has not named it yet. */
  dumpNotListed: z.boolean().optional(),
  collectedAmount: amount.nullable(),
  seriesId: reference,
  isRecurring: z.boolean(),
  recurringFrequency: z.enum(recurringFrequencies).nullable(),
  recurringEndDate: text,
  customRecurringDays: reference,
  photoCount: z.int(),
  /** Left out of the office's lists. */
  photos: z.array(photoRecord).optional(),
  createdAt: instant,
  updatedAt: instant,
});

/** For a desk, and for a driver who must collect. */
const priceFields = z.object({
  jobPrice: amount.nullable(),
  paymentMethod: z.enum(paymentMethods),
  customPaymentMethod: text,
  /** The fees by rule, and the tax rates that the job may meet. Each is left out when there are none. */
  fees: z.array(fee.extend({ isWaived: z.boolean() })),
  taxes: z.array(taxRate),
  /** What the customer has paid ahead, and a driver must not collect again. Left out when there is none. */
  prepaid: amount,
});

const deskFields = z.object({
  officeNotes: text,
  readyDate: text,
  /** Only there, and true, on an open delivery, exchange or return of a customer who is on hold. */
  customerOnHold: z.boolean().optional(),
  isLocked: z.boolean(),
  /** The price is not the price book's, so it stays when the size, type or customer is changed. */
  isPriceTyped: z.boolean(),
  /** The terms that this job has in place of the price book's. Left out when there are none. */
  terms: termsRecord.partial(),
});

const billingFields = z.object({
  isReconciled: z.boolean(),
  reconciledAt: instant.nullable(),
  reconciledByName: text,
  billingMethod: z.enum(billingMethods).nullable(),
  invoiceNumber: text,
  creditCardReference: text,
  ticketNumber: text,
  reconciliationNotes: text,
  /** Paths on this server. */
  reconciliationFiles: z.array(z.string()),
  billedAmount: amount.nullable(),
  taxAmount: amount.nullable(),
  /** The company's day of the completion or dry run. Revenue counts on it. */
  serviceDate: text,
  exportedAt: instant.nullable(),
  dumpFacility: text,
  dumpCostPerTon: amount.nullable(),
  /** Left out unless the dump charges for this load as a whole. */
  dumpCostPerLoad: amount,
  totalDumpCost: amount.nullable(),
  dumpCostStatus: z.enum(dumpCostStatuses).nullable(),
  dumpCostReconciled: z.boolean(),
  dumpCostNotes: text,
});

export const jobRecord = workFields
  .extend(priceFields.partial().shape)
  .extend(deskFields.partial().shape)
  .extend(billingFields.partial().shape);
export type Job = z.infer<typeof jobRecord>;
