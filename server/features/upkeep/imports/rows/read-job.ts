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
  const hasTimeInWords = isTimeInWords(row.line('time') ?? '');
  if (hasTimeInWords) row.warn('time', 'imports.warnings.timeInWords');
  const clockTime = hasTimeInWords ? null : row.value('time', readTime);
  return {
    ...date,
    ...(clockTime && settleTime(row, 'time', clockTime)),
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
      notes: hasTimeInWords ? withNote(row, 'time', 'notes') : row.note('notes'),
      driverNotes: row.note('driverNotes'),
      officeNotes: row.note('officeNotes'),
      completionNotes: row.note('completionNotes'),
    },
  };
}
export type JobDraft = ReturnType<typeof readJob>;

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

/** The row's notes, after a cell that the job has no other place for. */
export function withNote(row: RowReader, kept: ImportField, notes: 'notes' | 'officeNotes') {
  const line = [row.heading(kept), row.line(kept)].filter(Boolean).join(': ');
  return row.limited(notes, [line, row.note(notes)].filter(Boolean).join('\n'), limits.noteLength);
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
