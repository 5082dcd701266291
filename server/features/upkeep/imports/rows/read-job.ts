import { limits } from '#shared/limits.ts';
import { isBillable } from '#shared/rules/money/draft-bill.ts';
import type { DateOrder, ImportField, JobSettings } from '#shared/schemas/upkeep/imports.ts';
import { needsSize, weightRule, type JobStatus, type PaymentMethod } from '#shared/values/job-kinds.ts';
import { noTime, readDate } from '#server/files/spreadsheets/read-dates.ts';
import { readAmount, readPounds, readTons } from '#server/files/spreadsheets/read-numbers.ts';
import { isTimeInWords, readTime } from '#server/files/spreadsheets/read-times.ts';
import {
  readBillingMethod,
  readDryRunReason,
  readPaymentMethod,
  readService,
  readStatus,
  readYesOrNo,
} from './read-cells.ts';
import { readAddress, readPhone } from './read-contact.ts';
import { readPo, readReference } from './read-references.ts';
import { readWindow } from './read-window.ts';
import type { RowReader } from './row-reader.ts';

export type JobRules = JobSettings & { dateOrder: DateOrder; timeZone: string; today: string };

const addressFields = { street: 'address', city: 'city', state: 'state', zip: 'zip' } as const;

export function readJob(row: RowReader, rules: JobRules) {
  const { today, markBilled, paymentMethod } = rules;
  const date = readWhen(row, 'date', rules);
  if (!date) throw row.problem('date', 'imports.problems.missing');
  const type = row.has('service') ? row.value('service', readService) : 'drop-off';
  if (!type) throw row.problem('service', 'imports.problems.missing');
  const customer = row.line('customer');
  if (!customer && type !== 'inspection') throw row.problem('customer', 'imports.problems.missing');

  const stated = row.value('status', readStatus) ?? (date.day < today ? 'completed' : 'scheduled');
  const status: JobStatus = stated === 'dry-run' ? 'cancelled' : stated;
  const dryRunReason = stated === 'dry-run' ? (row.value('dryRunReason', readDryRunReason) ?? 'other') : null;
  const size = row.line('size');
  if (!size && needsSize(type) && status === 'scheduled') throw row.problem('size', 'imports.problems.missing');

  const priceCents = row.value('price', readAmount);
  const mayBeBilled = isBillable({ type, status, dryRunReason, priceCents });
  const billing = readBilling(row, priceCents, mayBeBilled && markBilled === true);
  // A billed amount has them in it already.
  if (!billing && /[1-9]/.test(row.raw('fees'))) row.warn('fees', 'imports.warnings.fees');
  const { unread, ...times } = readTimes(row, date.day, rules);
  return {
    ...date,
    ...times,
    finished: readWhen(row, 'finished', rules),
    customer,
    phone: readPhone(row, 'phone'),
    address: readAddress(row, addressFields, []),
    size,
    pickupSize: type === 'exchange' ? row.line('pickupSize') : null,
    material: row.line('material'),
    loadMaterial: weightRule(type) === 'none' ? null : row.line('loadMaterial'),
    hasPaymentMethod: row.line('payment') !== null || Boolean(billing?.invoiceNumber),
    driver: row.line('driver'),
    dumpSite: row.line('dumpSite'),
    dumpCostCents: row.value('dumpCost', readAmount),
    photoLinks: readLinks(row),
    billing,
    mayBeBilled,
    columns: {
      type,
      status,
      dryRunReason,
      priceCents,
      ...readPayment(row, billing?.invoiceNumber ? 'bill-account' : (paymentMethod ?? 'cash')),
      dropOffAddress: row.line('dropOffAddress'),
      collectedCents: row.value('collected', readAmount),
      weightLbs: row.value('pounds', readPounds) ?? row.value('tons', readTons),
      scaleTicketNumber: readReference(row, 'scaleTicket'),
      poNumber: readPo(row, 'po') ?? undefined,
      notes: unread.length > 0 ? withNotes(row, unread, 'notes') : row.note('notes'),
      driverNotes: row.note('driverNotes'),
      officeNotes: row.note('officeNotes'),
      completionNotes: row.note('completionNotes'),
    },
  };
}
export type JobDraft = ReturnType<typeof readJob>;

/** A window may stand in either column. Words that are neither a time nor a window are `unread`. */
function readTimes(row: RowReader, jobDay: string, rules: JobRules) {
  const dates = { ...rules, jobDay };
  const hasWords = isTimeInWords(row.line('time') ?? '');
  // A column such as Time Slot may hold exact times too.
  const slot = row.line('timeWindow') ?? '';
  const timeField = !row.line('time') && /[:m]/i.test(slot) && readTime(slot).value ? 'timeWindow' : 'time';
  const clockTime = hasWords ? null : row.value(timeField, readTime);
  const inColumn = readWindow(row, 'timeWindow', dates);
  const inWords = hasWords ? readWindow(row, 'time', dates) : null;
  const timeWindow = inColumn ?? inWords;

  const unread: ('time' | 'timeWindow')[] = [];
  if (hasWords && (!inWords || inWords !== timeWindow)) unread.push('time');
  if (slot && timeField === 'time' && !inColumn) unread.push('timeWindow');
  for (const field of unread) {
    row.warn(field, field === 'time' ? 'imports.warnings.timeInWords' : 'imports.warnings.windowInWords');
  }
  if (clockTime && timeWindow) row.warn('time', 'imports.warnings.timeBesideWindow');
  return { ...(clockTime && settleTime(row, timeField, clockTime)), timeWindow, unread };
}

export function readWhen(row: RowReader, field: 'date' | 'pickupDate' | 'finished', { dateOrder, timeZone }: JobRules) {
  const when = row.value(field, (text) => readDate(text, dateOrder, timeZone));
  if (!when) return null;
  // Midnight is how other programs write "no time".
  return { day: when.day, ...(when.time === '00:00' && !row.isOwnExport ? noTime : settleTime(row, field, when)) };
}

type Time = Record<'time' | 'asWritten', string | null>;

/** Hauldesk's own times are on the 24-hour clock, even after a spreadsheet has dropped their first zero. */
function settleTime(row: RowReader, field: ImportField, { time, asWritten }: Time): Time {
  if (row.isOwnExport) return { time: asWritten, asWritten };
  if (asWritten && time !== asWritten) row.warn(field, 'imports.warnings.afternoon', { time: asWritten.slice(1) });
  return { time, asWritten };
}

/** The row's notes, after the cells that the job has no other place for. */
export function withNotes(row: RowReader, kept: ImportField[], notes: 'notes' | 'officeNotes') {
  const lines = kept.map((field) => [row.heading(field), row.line(field)].filter(Boolean).join(': '));
  return row.limited(notes, [...lines, row.note(notes)].filter(Boolean).join('\n'), limits.noteLength);
}

function readLinks(row: RowReader) {
  const links = [...new Set(row.raw('photos').match(/https?:\/\/[^\s,;|"]{1,2000}/g))];
  if (links.length > limits.filesPerJob)
    throw row.problem('photos', 'validation.tooMany', { limit: limits.filesPerJob });
  return links;
}

function readPayment(row: RowReader, whenBlank: PaymentMethod) {
  const text = row.line('payment');
  if (text === null) return { paymentMethod: whenBlank };
  const method = readPaymentMethod(text).value;
  return method ? { paymentMethod: method } : { paymentMethod: 'custom' as const, customPaymentMethod: text };
}

/** An invoice number says that the job was billed, unless the row says otherwise. */
function readBilling(row: RowReader, priceCents: number | null, isBilledByDefault: boolean) {
  const invoiceNumber = readReference(row, 'invoice');
  if (!(row.value('billed', readYesOrNo) ?? (invoiceNumber !== null || isBilledByDefault))) return null;

  const billingMethod = row.value('billingMethod', readBillingMethod) ?? (invoiceNumber ? 'invoice' : null);
  const reference = row.line('billingReference');
  const billedCents = row.value('billedAmount', readAmount) ?? priceCents ?? 0;
  const taxCents = row.value('tax', readAmount);
  if (taxCents && taxCents > billedCents) throw row.problem('tax', 'imports.problems.taxOverTotal');
  return {
    billingMethod,
    invoiceNumber,
    billedCents,
    taxCents,
    ...(billingMethod === 'credit-card' ? { creditCardReference: reference } : { ticketNumber: reference }),
  };
}
