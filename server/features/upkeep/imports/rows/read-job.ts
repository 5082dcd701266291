import { limits } from '#shared/limits.ts';
import { isBillable } from '#shared/rules/money/draft-bill.ts';
import type { DateOrder, ImportOptions } from '#shared/schemas/upkeep/imports.ts';
import { needsSize, type JobStatus, type PaymentMethod } from '#shared/values/job-kinds.ts';
import {
  readAmount,
  readBillingMethod,
  readDryRunReason,
  readPaymentMethod,
  readPounds,
  readService,
  readStatus,
  readTons,
  readYesOrNo,
} from './read-cells.ts';
import { readAddress, readPhone } from './read-contact.ts';
import { readDate, readTime } from './read-dates.ts';
import type { RowReader } from './row-reader.ts';

type Rules = ImportOptions & { dateOrder: DateOrder; timeZone: string; today: string };

const addressFields = { street: 'address', city: 'city', state: 'state', zip: 'zip' } as const;

export function readJob(row: RowReader, { dateOrder, timeZone, today, markBilled, paymentMethod }: Rules) {
  function readWhen(field: 'date' | 'finished') {
    const when = row.value(field, (text) => readDate(text, dateOrder, timeZone));
    // Midnight is how other programs write "no time".
    return when?.time === '00:00' && !row.isOwnExport ? { ...when, time: null } : when;
  }

  const date = readWhen('date');
  if (!date) throw row.problem('date', 'imports.problems.missing');
  const type = row.value('service', readService);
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
  return {
    day: date.day,
    time: row.value('time', readTime) ?? date.time,
    finished: readWhen('finished'),
    customer,
    phone: readPhone(row, 'phone'),
    address: readAddress(row, addressFields, []),
    size,
    pickupSize: type === 'exchange' ? row.line('pickupSize') : null,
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
      notes: row.note('notes'),
      driverNotes: row.note('driverNotes'),
      officeNotes: row.note('officeNotes'),
      completionNotes: row.note('completionNotes'),
    },
  };
}
export type JobDraft = ReturnType<typeof readJob>;

function readLinks(row: RowReader) {
  const links = [...new Set(row.raw('photos').match(/https?:\/\/[^\s,;|"]{1,2000}/g))];
  if (links.length > limits.filesPerJob)
    throw row.problem('photos', 'validation.tooMany', { limit: limits.filesPerJob });
  return links;
}

/** A spreadsheet may show invoice 1041 as an amount: `1,041` or `1041.00`. */
function readReference(row: RowReader, field: 'invoice' | 'scaleTicket') {
  const text = row.line(field);
  const isFormatted = text && !row.isOwnExport && /^(\d+|[1-9]\d{0,2}([, ]\d{3})+)(\.0+)?$/.test(text);
  return isFormatted ? text.replace(/\.0+$|[, ]/g, '') : text;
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
