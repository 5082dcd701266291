import { z } from 'zod';
import { chargeKinds } from '#shared/values/charge-kinds.ts';
import { amount, instant } from '../../fields.ts';
import { termNames } from './job-terms.ts';

/** The fields of a job whose changes the timeline tells. */
export const timelineFields = [
  'status',
  'dryRunReason',
  'type',
  'customerName',
  'serviceAddress',
  'dropOffAddress',
  'dumpsterSize',
  'pickupSize',
  'containerLeft',
  'containerTaken',
  'loadedInYard',
  'material',
  'loadMaterial',
  'poNumber',
  'scheduledDate',
  'anyTime',
  'timeWindow',
  'readyDate',
  'driverName',
  'routePosition',
  'jobPrice',
  ...termNames,
  'ruleFees',
  'waivedFees',
  'paymentMethod',
  'customPaymentMethod',
  'notes',
  'driverNotes',
  'officeNotes',
  'completionNotes',
  'startTime',
  'completionTime',
  'weightLbs',
  'scaleTicketNumber',
  'collectedAmount',
  'billingMethod',
  'invoiceNumber',
  'creditCardReference',
  'ticketNumber',
  'reconciliationNotes',
  'billedAmount',
  'dumpFacility',
  'dumpCostPerTon',
  'totalDumpCost',
  'dumpCostStatus',
  'dumpCostNotes',
] as const;

const value = z.union([z.string(), z.number(), z.boolean()]).nullable();

const changeRecord = z.object({ field: z.enum(timelineFields), before: value, after: value });
export type FieldChange = z.infer<typeof changeRecord>;

export const oldBill = z.array(z.object({ kind: z.enum(chargeKinds), amount, description: z.string().nullish() }));

export const extraEventKinds = [
  'extra-added',
  'extra-changed',
  'extra-removed',
  'extra-moved',
  'extra-late',
  'extra-waived',
] as const;
export type ExtraEventKind = (typeof extraEventKinds)[number];

export const eventExtra = z.object({ name: z.string(), quantity: z.int(), toJobId: z.int().optional() });

export const eventRecord = z.object({
  id: z.int(),
  kind: z.string(),
  /** Null when Hauldesk itself acted. */
  actor: z.object({ id: z.int(), name: z.string() }).nullable(),
  occurredAt: instant,
  /** Later than `occurredAt` for work that waited on a phone. */
  receivedAt: instant,
  changes: z.array(changeRecord),
  photoStep: z.string().nullable(),
  /** Why a reconciled job was reopened, or a hold overridden. */
  reason: z.string().nullable(),
  /** The lines that a reopened job had been billed. */
  oldBill: oldBill.optional(),
  extra: eventExtra.optional(),
});
export type JobEvent = z.infer<typeof eventRecord>;
