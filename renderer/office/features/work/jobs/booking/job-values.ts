import type { TFunction } from 'i18next';
import { withoutSiteNotes } from '#shared/rules/work/job-notes.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { termNames, type Terms } from '#shared/schemas/work/jobs/job-terms.ts';
import type { JobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import { dayOf, timeOf, wallTimeAt } from '#shared/values/dates.ts';
import { sizePlaceholders, type JobStatus, type JobType, type Mover } from '#shared/values/job-kinds.ts';
import { promiseText } from '#shared/values/time-window-text.ts';
import { readTimeOrWindow, windowSortTime } from '#shared/values/time-window.ts';
import type { TypedPrepayment } from '#office/lib/feature.ts';
import type { ApiForm } from '#office/lib/use-api-form.ts';
import { sizeOf } from '../job-words.ts';

/** The form's fields, as typed. They carry the API's names, so that its messages land on them. */
export function blankValues(day: string) {
  return {
    customerId: null as number | null,
    customerName: '',
    siteId: '',
    /** Only shown: they stay with the site. */
    siteNotes: '',
    serviceAddress: '',
    type: 'drop-off' as JobType,
    dumpsterSize: '',
    pickupSize: '',
    boxId: null as number | null,
    /** Until someone chooses, a haul has its box's. */
    material: '',
    isMaterialChosen: false,
    scheduledDate: day,
    /** A time of day or a window, as it is typed. */
    time: '',
    movedBy: '' as Mover | '',
    assignedDriverId: '',
    /** Null until someone types in it. The copied job's price, or else the price book's, then applies. */
    jobPrice: null as string | null,
    isPriceTyped: false,
    copied: null as Job | null,
    /** Only those that are the job's own. A blank one lifts its limit or rate. */
    terms: {} as Partial<Record<keyof Terms, string>>,
    showsTerms: false,
    waivedFeeIds: [] as number[],
    extras: [] as { feeId: number; name: string; quantity: string }[],
    /** Until someone types in it, the site's applies. */
    poNumber: '',
    isPoTyped: false,
    showsPo: false,
    isPoLeftForLater: false,
    overrideReason: '',
    /** Blank until someone chooses. The customer's usual one then applies. */
    paymentMethod: '',
    customPaymentMethod: '',
    prepayment: null as TypedPrepayment | null,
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
    containerLeft: '',
    containerTaken: '',
    readyDate: '',
  };
}

export type JobValues = ReturnType<typeof blankValues>;
export type JobForm = ApiForm<JobValues>;

const text = (value: string | number | null | undefined) => String(value ?? '');

function bookingOf(job: Job) {
  return {
    customerId: job.customerId,
    customerName: text(job.customerName),
    siteId: text(job.siteId),
    siteNotes: text(job.site?.notes),
    serviceAddress: text(job.serviceAddress),
    type: job.type,
    dumpsterSize: text(sizeOf(job)),
    material: text(job.material),
    paymentMethod: job.paymentMethod ?? 'cash',
    customPaymentMethod: text(job.customPaymentMethod),
    dropOffSiteId: text(job.dropOffSiteId),
    dropOffAddress: text(job.dropOffAddress),
    notes: text(job.notes),
    driverNotes: text(job.driverNotes),
    officeNotes: text(job.officeNotes),
  };
}

/** What a repeat order takes over from a job: the work, the place and the price, but not the day, driver or box. */
export function orderOf(job: Job) {
  const booking = bookingOf(job);
  // The site may have been corrected since. If it was removed, its address makes a new one.
  const place = job.site?.address ? { serviceAddress: job.site.address } : { siteId: '', siteNotes: '' };
  const notes = withoutSiteNotes(booking.notes, [booking.siteNotes]);
  // The next pickup is of another box, which has a material of its own.
  const material = job.type === 'pickup' ? '' : booking.material;
  return {
    ...booking,
    ...place,
    notes,
    material,
    isMaterialChosen: false,
    pickupSize: '',
    boxId: null,
    jobPrice: null,
    isPriceTyped: false,
    copied: job,
  };
}

/** A copied price holds only for the same work: a pickup's $0.00 must not end up on a drop-off. */
export function agreedPrice({ jobPrice, copied, customerId, siteId, type, dumpsterSize, material }: JobValues) {
  const isSameWork = copied?.customerId === customerId && copied.type === type && text(sizeOf(copied)) === dumpsterSize;
  const isSameLoad = type === 'pickup' || text(copied?.material) === material;
  // Either site may have a price of its own in the book.
  const holdsThere = copied?.isPriceTyped || text(copied?.siteId) === siteId;
  return jobPrice ?? (isSameWork && isSameLoad && holdsThere ? copied.jobPrice : null) ?? undefined;
}

export function valuesOf(job: Job, timeZone: string, t: TFunction): JobValues {
  const { terms = {}, fees = [], extras = [] } = job;
  const wallTime = (instant: string | null) => (instant ? wallTimeAt(instant, timeZone) : '');
  return {
    ...blankValues(dayOf(job.scheduledDate)),
    ...bookingOf(job),
    pickupSize: text(job.pickupSize),
    boxId: job.boxId,
    jobPrice: text(job.jobPrice),
    terms: Object.fromEntries(termNames.filter((name) => name in terms).map((name) => [name, text(terms[name])])),
    showsTerms: job.terms !== undefined,
    waivedFeeIds: fees.filter(({ isWaived }) => isWaived).map(({ feeId }) => feeId),
    extras: extras
      .filter(({ isBooked }) => isBooked)
      .map(({ feeId, name, quantity }) => ({ feeId, name, quantity: text(quantity) })),
    poNumber: text(job.poNumber),
    time: promiseText({ time: job.anyTime ? undefined : timeOf(job.scheduledDate), timeWindow: job.timeWindow }, t),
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
    containerLeft: text(job.containerLeft),
    containerTaken: text(job.containerTaken),
    readyDate: text(job.readyDate),
  };
}

/** Fields that are hidden for this job keep their typing in the form, but are not sent. */
export function bodyOf(typed: JobValues) {
  const { customerName: _name, siteNotes: _notes, isPriceTyped: _typed, copied: _copied, time, ...rest } = typed;
  const { showsTerms: _terms, showsPo: _po, isPoTyped: _poTyped, isPoLeftForLater: _later, ...others } = rest;
  const { isMaterialChosen: _chosen, prepayment: _prepayment, ...values } = others;
  const { type, scheduledDate, isRecurring, recurringFrequency } = values;
  const { time: exactTime, timeWindow = '' } = readTimeOrWindow(time).value ?? {};
  // The quote and the box that is expected go by the time at which the job will sort.
  const at = timeWindow ? windowSortTime(timeWindow) : exactTime;
  return {
    ...values,
    scheduledDate: scheduledDate && at ? `${scheduledDate}T${at}` : scheduledDate,
    timeWindow,
    dumpsterSize: sizePlaceholders[type] ?? values.dumpsterSize,
    material: type === 'inspection' ? '' : values.material,
    extras: values.extras.map(({ feeId, quantity }) => ({ feeId, quantity })),
    // The server knows a dump site's present address.
    dropOffAddress: values.dropOffSiteId ? undefined : values.dropOffAddress,
    customPaymentMethod: values.paymentMethod === 'custom' ? values.customPaymentMethod : '',
    recurringFrequency: isRecurring ? recurringFrequency : '',
    recurringEndDate: isRecurring ? values.recurringEndDate : '',
    customRecurringDays: isRecurring && recurringFrequency === 'custom' ? values.customRecurringDays : '',
  };
}
export type JobBody = ReturnType<typeof bodyOf>;

/** What New Job sends. A field that is left out is filled in by the server, with what the form shows in it. */
export function newJobBody(values: JobValues) {
  const { scope: _scope, movedBy: _movedBy, containerLeft: _left, containerTaken: _taken, ...booking } = bodyOf(values);
  return {
    ...booking,
    jobPrice: agreedPrice(values),
    material: values.isMaterialChosen ? booking.material : booking.material || undefined,
    poNumber: values.isPoTyped ? values.poNumber : undefined,
  };
}

/** Until someone types an amount, it is the quote's total. */
export const prepaymentBody = ({ prepayment }: JobValues, total = '') =>
  prepayment ? { ...prepayment, amount: prepayment.amount ?? total } : undefined;

/** Like `changedValues`, for a form that also holds lists. */
export function changedFields<Fields extends Record<string, unknown>>(before: NoInfer<Fields>, after: Fields) {
  const changed: Partial<Fields> = {};
  for (const name in after)
    if (JSON.stringify(after[name]) !== JSON.stringify(before[name])) changed[name] = after[name];
  return changed;
}
