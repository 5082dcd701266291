import { z } from 'zod';
import { moneyMethods } from '#shared/values/book-kinds.ts';
import { jobStatuses, jobTypes, movers, paymentMethods, recurringFrequencies } from '#shared/values/job-kinds.ts';
import { readTimeWindow } from '#shared/values/time-window.ts';
import { limits } from '../../../limits.ts';
import {
  amountAsCents,
  blankable,
  choice,
  day,
  dayOrDateTime,
  flag,
  id,
  line,
  note,
  pageQuery,
  poundsAsLbs,
  reportedTime,
  tonsAsLbs,
  wholeNumber,
} from '../../fields.ts';
import { priceInput } from '../../records/prices.ts';
import { jobContainersInput } from '../containers.ts';

/** A job's number or its uuid. */
export const jobParams = z.object({ id: z.union([id, z.uuid().toLowerCase()]) });
export type JobKey = z.infer<typeof jobParams>['id'];

/** Three names for one value, all in pounds once parsed. `weightOf` picks the one that was sent. */
export const weightFields = {
  weight: blankable(tonsAsLbs),
  tonnage: blankable(tonsAsLbs),
  weightLbs: blankable(poundsAsLbs),
};

export function weightOf(input: { weight?: number | null; tonnage?: number | null; weightLbs?: number | null }) {
  return firstSent(input.weightLbs, input.weight, input.tonnage);
}

/** Of several names for one field: the value sent, else null if one was cleared, else undefined. */
export function firstSent<Value>(...values: (Value | null | undefined)[]) {
  return values.find((value) => value !== undefined && value !== null) ?? values.find((value) => value === null);
}

export const bookedExtra = z.object({ feeId: id, quantity: wholeNumber(1, limits.extraQuantity).default(1) });

export const prepaymentInput = z.object({
  amount: amountAsCents.refine((cents) => cents > 0, 'books.problems.aboveZero'),
  method: choice(moneyMethods),
  reference: blankable(line),
});

const timeWindow = line.transform((typed, context) => {
  const reading = readTimeWindow(typed);
  if (!reading.problem) return reading.value;
  context.addIssue({ code: 'custom', message: reading.problem });
  return z.NEVER;
});

export const jobInput = z.object({
  type: choice(jobTypes),
  scheduledDate: dayOrDateTime,
  anyTime: flag.optional(),
  /** As people say it: `8 to 10`, `AM`, `first stop`. It takes the place of the time of day. */
  timeWindow: blankable(timeWindow),
  customerId: blankable(id),
  siteId: blankable(id),
  serviceAddress: blankable(line),
  dropOffAddress: blankable(line),
  dropOffSiteId: blankable(id),
  dumpsterSize: blankable(line),
  assetSize: blankable(line),
  pickupSize: blankable(line),
  boxId: blankable(wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)),
  /** Its name. Left out, a haul has its box's. */
  material: blankable(line),
  /** Left out, it is the site's. */
  poNumber: blankable(line),
  /** Every term that this job has in place of the price book's. Null takes them all back. */
  terms: priceInput.omit({ price: true }).nullable().optional(),
  /** The fees by rule that this job is let off. */
  waivedFeeIds: z.array(id).max(limits.listRows).optional(),
  /** Why this is booked though the customer is on hold. It counts only from admin or staff. */
  overrideReason: blankable(line),
  /** Every extra that is sold with the service. Those added on the trip stay as they are. */
  extras: z
    .array(bookedExtra.extend({ isBooked: flag.optional() }))
    .max(limits.extrasPerJob)
    // A job that is sent back as it was read lists those too.
    .overwrite((extras) => extras.filter(({ isBooked }) => isBooked !== false))
    .optional(),
  readyDate: blankable(day),
  assignedDriverId: blankable(id),
  notes: blankable(note),
  driverNotes: blankable(note),
  officeNotes: blankable(note),
  jobPrice: blankable(amountAsCents),
  monetaryAmount: blankable(amountAsCents),
  /** The total that the customer was told. At any other, nothing is saved. */
  quotedTotal: blankable(amountAsCents),
  paymentMethod: blankable(choice(paymentMethods)),
  customPaymentMethod: blankable(line),
  /** Money taken with the booking, while invoicing is on. In a series it is for the first visit. */
  prepayment: prepaymentInput.nullable().optional(),
  status: choice(jobStatuses).optional(),
  startTime: blankable(reportedTime),
  inProgressTime: blankable(reportedTime),
  completionTime: blankable(reportedTime),
  cancelledTime: blankable(reportedTime),
  ...weightFields,
  scaleTicketNumber: blankable(line),
  dumpSiteId: blankable(id),
  collectedAmount: blankable(amountAsCents),
  isRecurring: blankable(flag),
  recurringFrequency: blankable(choice(recurringFrequencies)),
  recurringEndDate: blankable(dayOrDateTime),
  customRecurringDays: blankable(wholeNumber(1, 365)),
});
export type JobInput = z.infer<typeof jobInput>;

export const jobChanges = jobInput
  .omit({ prepayment: true })
  .partial()
  .extend({
    version: id.optional(),
    ...jobContainersInput.shape,
    /** Who asked for a new `scheduledDate`. For the customer, the ready date moves with it. */
    movedBy: blankable(z.enum(movers)),
    /** In a series, `later` also changes the jobs that follow this one. */
    scope: z.enum(['this', 'later']).optional(),
  });
export type JobChanges = z.infer<typeof jobChanges>;

export const jobSorts = ['date-desc', 'date-asc', 'customer-asc', 'customer-desc', 'id-asc', 'id-desc'] as const;

export const jobFilters = z.object({
  search: line.optional(),
  date: blankable(day),
  from: blankable(day),
  to: blankable(day),
  status: blankable(choice([...jobStatuses, 'all'])),
  type: blankable(choice([...jobTypes, 'all'])),
  driverId: blankable(z.union([id, z.enum(['none', 'all'])])),
  customerId: blankable(id),
  sort: z.enum(jobSorts).default('date-desc'),
});
export type JobFilters = z.infer<typeof jobFilters>;

export const jobQuery = pageQuery.extend(jobFilters.shape);

export const recentJobsQuery = jobFilters.pick({ driverId: true });

export const similarJobsQuery = z.object({ customerId: id, type: choice(jobTypes), serviceAddress: line, date: day });
export type SimilarJobsQuery = z.infer<typeof similarJobsQuery>;

export const expectedBoxesQuery = z.object({
  customerId: id,
  serviceAddress: line,
  date: dayOrDateTime,
  /** A job that is being edited, and must not take its own box. */
  exceptJobId: blankable(id),
});
export type ExpectedBoxesQuery = z.infer<typeof expectedBoxesQuery>;

export const expectedBox = z.object({ boxId: z.int(), size: z.string().nullable(), material: z.string().optional() });

export const bulkDeleteInput = z.object({ jobIds: z.array(id).min(1).max(limits.listRows) });

export const statsRecord = z.object({ todayJobs: z.int(), completed: z.int(), pending: z.int(), deployed: z.int() });
export type Stats = z.infer<typeof statsRecord>;
