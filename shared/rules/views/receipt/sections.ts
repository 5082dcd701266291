import type { TFunction } from 'i18next';
import { sizePlaceholders } from '#shared/values/job-kinds.ts';
import { fromAmount, toAmount } from '#shared/values/money.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { formatPounds, formatTons } from '#shared/values/weight.ts';
import type { ReceiptRow } from '../../../schemas/views/receipts.ts';
import type { Job } from '../../../schemas/work/jobs/job-record.ts';
import { locationText } from '../../dispatch/field-actions.ts';
import { chargeArithmetic, chargeLabel, exemptionText } from '../../money/bill-lines.ts';
import { priceCentsOf } from '../../money/billing.ts';
import { prepaidCentsOf } from '../../money/collecting.ts';
import { isNeverBilled, totalCents, type BillLine } from '../../money/draft-bill.ts';
import { fact, formatInstant, formatSchedule, money } from './rows.ts';

/** What is missing here is never printed. */
export type ReceiptJob = Partial<Job> & Pick<Job, 'id' | 'type' | 'status' | 'scheduledDate' | 'anyTime'>;

export function customerRows(t: TFunction, { customer }: ReceiptJob) {
  return [
    fact(t('receipts.row.name'), customer?.name),
    fact(t('receipts.row.phone'), customer?.phone && formatPhone(customer.phone)),
    fact(t('receipts.row.email'), customer?.email),
    fact(t('receipts.row.billingAddress'), customer?.billingAddress),
  ].flat();
}

function statusText(t: TFunction, { status, outcome, dryRunReason }: ReceiptJob) {
  if (outcome !== 'dry-run') return t(`common.jobStatuses.${status}`);
  return `${t('common.dryRun')} (${t(`common.dryRunReasons.${dryRunReason ?? 'other'}`)})`;
}

const weightText = (t: TFunction, pounds: number) =>
  `${t('common.tons', { tons: formatTons(pounds) })} (${t('common.pounds', { pounds: formatPounds(pounds) })})`;

/** Office notes and the driver's instructions, which hold gate codes, stay off a paper that the customer keeps. */
export function serviceRows(t: TFunction, job: ReceiptJob, timeZone: string) {
  return [
    fact(t('receipts.row.job'), `#${job.id}`),
    fact(t('receipts.row.type'), t(`common.jobTypes.${job.type}`)),
    fact(t('receipts.row.status'), statusText(t, job)),
    fact(t('receipts.row.size'), job.dumpsterSize === sizePlaceholders[job.type] ? null : job.dumpsterSize),
    fact(t('receipts.row.pickupSize'), job.pickupSize),
    fact(t('receipts.row.material'), job.material),
    fact(t('receipts.row.loadMaterial'), job.loadMaterial),
    fact(t('receipts.row.poNumber'), job.poNumber),
    fact(t('receipts.row.address'), job.serviceAddress),
    fact(t('receipts.row.dropOffAddress'), job.dropOffAddress),
    fact(t('receipts.row.scheduled'), formatSchedule(job, t)),
    fact(t('receipts.row.started'), job.startTime && formatInstant(job.startTime, timeZone)),
    fact(t('receipts.row.completed'), job.completionTime && formatInstant(job.completionTime, timeZone)),
    fact(t('receipts.row.driver'), job.driverName),
    fact(t('receipts.row.weight'), typeof job.weightLbs === 'number' ? weightText(t, job.weightLbs) : null),
    fact(t('receipts.row.scaleTicket'), job.scaleTicketNumber),
    fact(t('receipts.row.notes'), job.notes),
    fact(t('receipts.row.completionNotes'), job.completionNotes),
  ].flat();
}

export function gpsRows(t: TFunction, job: ReceiptJob) {
  return [
    fact(t('receipts.row.gpsStart'), locationText(job.gpsLocationStart, t)),
    fact(t('receipts.row.gpsComplete'), locationText(job.gpsLocationComplete, t)),
  ].flat();
}

function paymentText(t: TFunction, { paymentMethod, customPaymentMethod }: ReceiptJob) {
  if (paymentMethod === 'custom' && customPaymentMethod) return customPaymentMethod;
  return paymentMethod && t(`common.paymentMethods.${paymentMethod}`);
}

function chargeRows(t: TFunction, line: BillLine): ReceiptRow[] {
  const arithmetic = chargeArithmetic(t, line);
  const charge = money(chargeLabel(t, line), toAmount(line.cents));
  return arithmetic ? [...charge, { kind: 'detail', value: arithmetic }] : charge;
}

/** The lines that were billed or, until then, those that the job works out to. */
export type ReceiptBill = {
  charges: BillLine[];
  exemption?: { reason: string | null };
  /** Only for a job that is prepaid or in the books, and has a total. */
  leftCents?: number;
};

/** A bounced check or a later payment makes what was paid differ from what was handed over for the job. */
function paidRows(t: TFunction, job: ReceiptJob, { charges, leftCents }: ReceiptBill) {
  const rows = [
    ...money(t('receipts.row.prepaid'), job.prepaid),
    ...money(t('receipts.row.collected'), job.collectedAmount),
  ];
  if (leftCents === undefined) return rows;

  const total = totalCents(charges);
  const handedOver = Math.min(total, prepaidCentsOf(job) + fromAmount(job.collectedAmount ?? '0'));
  const paid = total - leftCents;
  return [
    ...rows,
    ...(paid === handedOver ? [] : money(t('receipts.row.paid'), toAmount(paid))),
    ...money(t('receipts.row.left'), toAmount(leftCents), 'total'),
  ];
}

const exemptionRows = (t: TFunction, { exemption }: ReceiptBill): ReceiptRow[] =>
  exemption ? [{ kind: 'detail', value: exemptionText(t, exemption) }] : [];

/** A bill that is only a price needs no total, and one that lacks its price has none yet. */
function pendingRows(t: TFunction, bill: ReceiptBill) {
  const { charges } = bill;
  const isPriced = charges.some(({ kind }) => kind === 'base' || kind === 'dry-run');
  if (!isPriced) return [];
  const rows = charges.flatMap((line) =>
    line.kind === 'base'
      ? money(line.description || t('receipts.row.price'), toAmount(line.cents))
      : chargeRows(t, line),
  );
  const total = charges.length > 1 ? money(t('receipts.row.total'), toAmount(totalCents(charges)), 'total') : [];
  return [...rows, ...total, ...exemptionRows(t, bill)];
}

export function financialRows(t: TFunction, job: ReceiptJob, bill: ReceiptBill, timeZone: string): ReceiptRow[] {
  const paid = paidRows(t, job, bill);
  if (job.isReconciled) {
    return [
      ...bill.charges.map((line) => chargeRows(t, line)),
      money(t('receipts.row.total'), job.billedAmount ?? job.jobPrice, 'total'),
      exemptionRows(t, bill),
      paid,
      fact(t('receipts.row.payment'), paymentText(t, job)),
      fact(t('receipts.row.billing'), job.billingMethod && t(`common.billingMethods.${job.billingMethod}`)),
      fact(t('receipts.row.invoice'), job.invoiceNumber),
      fact(t('receipts.row.cardReference'), job.creditCardReference),
      fact(t('receipts.row.ticket'), job.ticketNumber),
      fact(t('receipts.row.reconciled'), job.reconciledAt && formatInstant(job.reconciledAt, timeZone)),
      fact(t('receipts.row.reconciledBy'), job.reconciledAt && (job.reconciledByName ?? t('receipts.system'))),
    ].flat();
  }
  if (isNeverBilled({ dryRunReason: null, ...job, priceCents: priceCentsOf(job) })) return paid;

  const pending: ReceiptRow[] = [{ kind: 'notice', value: t('receipts.pending') }];
  return [pendingRows(t, bill), paid, fact(t('receipts.row.payment'), paymentText(t, job)), pending].flat();
}

export function documentationRows(t: TFunction, job: ReceiptJob) {
  const counted = (label: string, count = 0) => fact(label, count > 0 ? String(count) : null);
  return [
    counted(t('receipts.row.photos'), job.photoCount),
    counted(t('receipts.row.documents'), job.reconciliationFiles?.length),
  ].flat();
}

export function dumpRows(t: TFunction, job: ReceiptJob, showDumpCost: boolean) {
  const facility = fact(t('receipts.row.facility'), job.dumpFacility);
  if (!showDumpCost || job.dumpCostStatus === 'rejected') return facility;
  return [
    facility,
    money(t('receipts.row.costPerTon'), job.dumpCostPerTon),
    money(t('receipts.row.dumpCost'), job.totalDumpCost),
  ].flat();
}
