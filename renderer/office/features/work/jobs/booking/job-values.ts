import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import type { JobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import { dayOf, timeOf, wallTimeAt } from '#shared/values/dates.ts';
import { sizePlaceholders, type JobStatus, type JobType } from '#shared/values/job-kinds.ts';
import type { ApiForm } from '#office/lib/use-api-form.ts';
import { sizeOf } from '../job-words.ts';

/** The form's fields, as typed. They carry the API's names, so that its messages land on them. */
export function blankValues(day: string) {
  return {
    customerId: null as number | null,
    customerName: '',
    siteId: '',
    serviceAddress: '',
    type: 'drop-off' as JobType,
    dumpsterSize: '',
    pickupSize: '',
    boxId: null as number | null,
    scheduledDate: day,
    time: '',
    assignedDriverId: '',
    /** Null until someone types in it. The copied job's price, or else the price book's, then applies. */
    jobPrice: null as string | null,
    copied: null as Job | null,
    paymentMethod: 'cash',
    customPaymentMethod: '',
    dropOffSiteId: '',
    dropOffAddress: '',
    notes: '',
    driverNotes: '',
    officeNotes: '',
    isRecurring: false,
    recurringFrequency: 'weekly',
    customRecurringDays: '',
    recurringEndDate: '',
    scope: 'this' as JobChanges['scope'],
    status: 'scheduled' as JobStatus,
    startTime: '',
    completionTime: '',
    cancelledTime: '',
    weight: '',
    scaleTicketNumber: '',
    readyDate: '',
  };
}

export type JobValues = ReturnType<typeof blankValues>;
export type JobForm = ApiForm<JobValues>;

const text = (value: string | number | null | undefined) => String(value ?? '');

/** What a repeat order takes over from a job: the work, the place and the price, but not the day or the driver. */
export function orderOf(job: Job) {
  return {
    customerId: job.customerId,
    customerName: text(job.customerName),
    siteId: text(job.siteId),
    serviceAddress: text(job.serviceAddress),
    type: job.type,
    dumpsterSize: text(sizeOf(job)),
    pickupSize: text(job.pickupSize),
    boxId: null,
    jobPrice: null,
    copied: job,
    paymentMethod: job.paymentMethod ?? 'cash',
    customPaymentMethod: text(job.customPaymentMethod),
    dropOffSiteId: text(job.dropOffSiteId),
    dropOffAddress: text(job.dropOffAddress),
    notes: text(job.notes),
    driverNotes: text(job.driverNotes),
    officeNotes: text(job.officeNotes),
  };
}

/** A copied price holds only for the same work: a pickup's $0.00 must not end up on a drop-off. */
export function agreedPrice({ jobPrice, copied, customerId, type, dumpsterSize }: JobValues) {
  const isSameWork = copied?.customerId === customerId && copied.type === type && text(sizeOf(copied)) === dumpsterSize;
  return jobPrice ?? (isSameWork ? copied.jobPrice : null) ?? undefined;
}

export function valuesOf(job: Job, timeZone: string): JobValues {
  const wallTime = (instant: string | null) => (instant ? wallTimeAt(instant, timeZone) : '');
  return {
    ...blankValues(dayOf(job.scheduledDate)),
    ...orderOf(job),
    boxId: job.boxId,
    jobPrice: text(job.jobPrice),
    copied: null,
    time: job.anyTime ? '' : timeOf(job.scheduledDate),
    assignedDriverId: text(job.assignedDriverId),
    isRecurring: job.isRecurring,
    recurringFrequency: job.recurringFrequency ?? 'weekly',
    customRecurringDays: text(job.customRecurringDays),
    recurringEndDate: text(job.recurringEndDate),
    status: job.status,
    startTime: wallTime(job.startTime),
    completionTime: wallTime(job.completionTime),
    cancelledTime: wallTime(job.cancelledTime),
    weight: text(job.weight),
    scaleTicketNumber: text(job.scaleTicketNumber),
    readyDate: text(job.readyDate),
  };
}

/** Fields that are hidden for this job keep their typing in the form, but are not sent. */
export function bodyOf({ customerName: _name, copied: _copied, time, ...values }: JobValues) {
  const { type, scheduledDate, isRecurring, recurringFrequency } = values;
  return {
    ...values,
    scheduledDate: scheduledDate && time ? `${scheduledDate}T${time}` : scheduledDate,
    dumpsterSize: sizePlaceholders[type] ?? values.dumpsterSize,
    customPaymentMethod: values.paymentMethod === 'custom' ? values.customPaymentMethod : '',
    recurringFrequency: isRecurring ? recurringFrequency : '',
    recurringEndDate: isRecurring ? values.recurringEndDate : '',
    customRecurringDays: isRecurring && recurringFrequency === 'custom' ? values.customRecurringDays : '',
  };
}
