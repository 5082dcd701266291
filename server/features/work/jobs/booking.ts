import { AppError, invalidField } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import { sizeToEmpty, sizeToTakeAway } from '#shared/rules/work/container-ledger.ts';
import {
  firstSent,
  weightFields,
  weightOf,
  type JobChanges,
  type JobInput,
  type JobKey,
} from '#shared/schemas/work/jobs/jobs.ts';
import { dayOf } from '#shared/values/dates.ts';
import { isOpen, needsSize, sizePlaceholders, type JobType } from '#shared/values/job-kinds.ts';
import { toSchedule } from '#shared/values/schedule.ts';
import type { Actor, Context } from '#server/context.ts';
import { differences, sentFields, sentOrKept } from '#server/db/changes.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { isDriving } from '#server/features/platform/users/index.ts';
import { findCustomer } from '#server/features/records/customers/index.ts';
import { findDumpSite } from '#server/features/records/dump-sites/index.ts';
import { canonicalSize } from '#server/features/records/prices/index.ts';
import { accountColumns } from './account-columns.ts';
import { expectedBoxes } from './expected-boxes.ts';
import { requireJob, requireUnlocked } from './find-job.ts';
import { passHold } from './hold.ts';
import { placeColumns, presentAddresses } from './place-columns.ts';
import { readyDateOf, scheduleColumns } from './schedule-columns.ts';
import { passZipToSite } from './site-zip.ts';
import { statusColumns, whenItHappened } from './status-columns.ts';
import { insertJob, saveJob, type JobColumns } from './store-job.ts';

/** Makes one job, whether a dispatcher or a series asks for it. `inSeries` is what the series has settled already. */
export function bookJob(context: Context, input: JobInput, inSeries?: JobColumns) {
  const { scheduledAt } = toSchedule(input.scheduledDate, context.timeZone);
  const columns = inSeries
    ? bookingColumns(context, input.type, { ...input, isRecurring: true })
    : deskColumns(context, input.type, input);
  const readyDate = columns.readyDate ?? dayOf(scheduledAt);
  return insertJob(context, { scheduledAt, ...columns, ...inSeries, type: input.type, readyDate });
}

export function createJob(context: Context, input: JobInput) {
  const job = bookJob(context, input);
  passHold(context, job, input);
  passZipToSite(context, job, input);
  return context.hooks.job.booked(context, job, input);
}

export function updateJob(context: Context, key: JobKey, { version, ...changes }: JobChanges) {
  requireAllowedFields(context.actor, changes);
  const job = requireJob(context, key);
  if (version !== undefined && version !== job.version) throw new AppError('stale_version');

  const columns = deskColumns(context, changes.type ?? job.type, changes, job);
  if (differences(job, columns)) requireUnlocked(job);
  // What happened to its boxes is no money, so a billed job takes that too.
  const { containerLeft, containerTaken, loadedInYard } = changes;
  const saved = saveJob(context, job, { ...columns, containerLeft, containerTaken, loadedInYard });
  passHold(context, saved, changes, job);
  passZipToSite(context, saved, changes);
  return context.hooks.job.edited(context, job, saved, changes);
}

function requireAllowedFields(actor: Actor, changes: JobChanges) {
  if (can(actor, 'dispatch.write')) return;
  const refused = Object.keys(changes).filter((field) => !(field in weightFields));
  if (refused.length > 0) {
    throw new AppError('not_allowed', {
      fields: Object.fromEntries(refused.map((field) => [field, 'errors.not_allowed' as const])),
    });
  }
}

/** A size to take away that a person names stands, even where no such box is known. */
function deskColumns(context: Context, type: JobType, input: JobChanges, job?: JobRow, purpose?: Purpose): JobColumns {
  const named = type === 'exchange' && input.pickupSize && { pickupSize: canonicalSize(context.db, input.pickupSize) };
  return { ...bookingColumns(context, type, input, job, purpose), ...named };
}

/** For a quote: the customer, address and size may be missing, and a new address does not become a site. */
export const askedColumns = (context: Context, type: JobType, input: JobChanges, job?: JobRow) =>
  deskColumns(context, type, input, job, 'quote');

type Purpose = 'save' | 'quote';

/** Turns what is sent into a job's columns. Creating and editing share it, so they share every check. */
export function bookingColumns(
  context: Context,
  type: JobType,
  input: JobChanges,
  job?: JobRow,
  purpose: Purpose = 'save',
): JobColumns {
  requireKnownReferences(context, input, job);
  if (purpose === 'save') requireFields(type, input, job);
  const schedule = scheduleColumns(context, input, job);
  const columns = sentFields({
    type,
    assignedDriverId: input.assignedDriverId,
    dropOffSiteId: input.dropOffSiteId,
    dumpSiteId: input.dumpSiteId,
    boxId: input.boxId,
    readyDate: readyDateOf(type, schedule.scheduledAt, input, job),
    driverNotes: input.driverNotes,
    officeNotes: input.officeNotes,
    scaleTicketNumber: input.scaleTicketNumber,
    customPaymentMethod: input.customPaymentMethod,
    notes: input.notes && withoutShownLines(input.notes),
    priceCents: firstSent(input.jobPrice, input.monetaryAmount),
    paymentMethod: input.paymentMethod === null ? 'cash' : input.paymentMethod,
    weightLbs: weightOf(input),
    collectedCents: input.collectedAmount,
    ...sizeColumns(context, type, input, job),
    ...placeColumns(context, type, input, job, { addsSites: purpose === 'save' }),
    ...schedule,
    ...progressColumns(context, input, job),
  });
  const route = job && leavesItsRoute(job, columns) && { routePosition: null };
  const isReopened = job && !isOpen(job) && isOpen({ ...job, ...columns });
  const addresses = isReopened && presentAddresses(context, { ...job, ...columns });
  const placed = { ...columns, ...boxColumns(context, columns, input, job), ...route, ...addresses };
  return { ...placed, ...accountColumns(context.db, { ...job, ...placed, type }, input, job) };
}

/** Fits a job to the box that is there. One that is saved is fitted again only when an edit bears on its box. */
function boxColumns({ db }: Context, columns: JobColumns, input: JobChanges, job?: JobRow): JobColumns {
  const { type, siteId, dumpsterSize, pickupSize, boxId } = columns;
  if (job && !differences(job, { type, siteId, dumpsterSize, pickupSize, boxId })) return {};

  const wanted = { ...job, ...columns, size: dumpsterSize ?? null };
  if (type === 'exchange') {
    const size = sizeToTakeAway(wanted, expectedBoxes(db, wanted));
    return { pickupSize: size, ...(size && size !== wanted.pickupSize && { filledInSize: size }) };
  }
  // Left blank, a series goes on emptying whichever box is there.
  const repeats = input.isRecurring || wanted.seriesId;
  if (type !== 'dump-and-return' || dumpsterSize || repeats) return {};
  const size = sizeToEmpty(wanted, expectedBoxes(db, wanted));
  return { dumpsterSize: size, filledInSize: size };
}

/** A place in one driver's day means nothing in another's, or on another day. */
function leavesItsRoute(
  job: JobRow,
  { assignedDriverId = job.assignedDriverId, scheduledAt = job.scheduledAt }: JobColumns,
) {
  return assignedDriverId !== job.assignedDriverId || dayOf(scheduledAt) !== dayOf(job.scheduledAt);
}

function requireKnownReferences({ db }: Context, input: JobChanges, job?: JobRow) {
  const { customerId, assignedDriverId } = input;
  if (customerId && customerId !== job?.customerId && !findCustomer(db, customerId))
    throw invalidField('customerId', 'errors.customer_not_found');
  if (assignedDriverId && assignedDriverId !== job?.assignedDriverId && !isDriving(db, assignedDriverId)) {
    throw invalidField('assignedDriverId', 'validation.notADriver');
  }
  for (const field of ['dropOffSiteId', 'dumpSiteId'] as const) {
    if (input[field] && input[field] !== job?.[field] && !findDumpSite(db, input[field]))
      throw invalidField(field, 'errors.dump_site_not_found');
  }
}

/** A real size, where the job has one: the placeholder of another type does not count. */
function sizeOf(input: JobChanges, job?: JobRow) {
  const size = sentOrKept(firstSent(input.dumpsterSize, input.assetSize), job?.dumpsterSize);
  return size && !Object.values(sizePlaceholders).includes(size) ? size : null;
}

function requireFields(type: JobType, input: JobChanges, job?: JobRow) {
  const missing = {
    customerId: type !== 'inspection' && !sentOrKept(input.customerId, job?.customerId),
    serviceAddress: type !== 'inspection' && !input.siteId && !sentOrKept(input.serviceAddress, job?.serviceAddress),
    // Imported history may have no size, and must still take a corrected weight.
    dumpsterSize: needsSize(type) && !sizeOf(input, job) && !(job?.type === type && job.dumpsterSize === null),
  };
  const fields = Object.entries(missing).flatMap(([field, isMissing]) =>
    isMissing ? [[field, 'validation.required'] as const] : [],
  );
  if (fields.length > 0) throw new AppError('invalid_input', { fields: Object.fromEntries(fields) });
}

function sizeColumns({ db }: Context, type: JobType, input: JobChanges, job?: JobRow): JobColumns {
  const size = sizeOf(input, job);
  return {
    dumpsterSize: sizePlaceholders[type] ?? (size === job?.dumpsterSize ? size : size && canonicalSize(db, size)),
    pickupSize: type === 'exchange' ? input.pickupSize && canonicalSize(db, input.pickupSize) : null,
  };
}

function progressColumns(context: Context, input: JobChanges, job?: JobRow): JobColumns {
  const status = input.status ?? job?.status ?? 'scheduled';
  const startTime = firstSent(input.startTime, input.inProgressTime);
  const reported = {
    scheduled: undefined,
    'in-progress': startTime,
    completed: input.completionTime,
    cancelled: input.cancelledTime,
  }[status];
  const start = startTime && status !== 'scheduled' ? { startedAt: whenItHappened(context, startTime) } : {};
  if (status !== job?.status) return { ...start, ...statusColumns(context, status, whenItHappened(context, reported)) };
  if (!reported) return start;

  // Only the time is corrected: who completed the job, or why it was a dry run, stays.
  const { startedAt, completedAt, cancelledAt } = statusColumns(context, status, whenItHappened(context, reported));
  return { startedAt, ...start, completedAt, cancelledAt };
}

/** These lines are shown from the job's fields. Stored in the notes, they would go stale. */
function withoutShownLines(notes: string) {
  return notes.replace(/^(PAYMENT METHOD|RECURRING JOB):.*$\n*/gm, '').trim() || null;
}
