import { totalCents, type BillLine } from '#shared/rules/money/draft-bill.ts';
import type { ReceiptBill } from '#shared/rules/views/receipt/sections.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import type { Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import { fees } from '#server/db/schema/fees.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { materials } from '#server/db/schema/materials.ts';
import { taxes } from '#server/db/schema/taxes.ts';
import { billLinesOf, exemptionOf } from '#server/features/money/billing/index.ts';
import {
  allocationsOf,
  areBooksInUse,
  isLiveAllocation,
  openCentsOf,
  owedItemOf,
  paymentsOfJob,
  requireEntry,
} from '#server/features/money/books/index.ts';
import { moneyBehind } from '#server/features/money/payments/index.ts';

/** Until a job is billed, a company with no invoices, materials, fees or taxes prints its price alone. */
function printedLines(db: Db, job: JobRow): BillLine[] {
  const isItemized =
    job.reconciledAt || areBooksInUse(db) || [materials, fees, taxes].some((table) => hasRow(db, table));
  if (isItemized) return billLinesOf(db, job);
  return job.status === 'cancelled' || job.priceCents === null ? [] : [{ kind: 'base', cents: job.priceCents }];
}

/** On an invoice of many jobs, a check belongs to none of them: each is unpaid as far as the invoice is. */
function leftOnInvoice(db: Db, job: JobRow, cents: number, invoiceId: number) {
  const invoice = requireEntry(db, invoiceId);
  const ownIds = new Set(paymentsOfJob(db, job.id).map(({ id }) => id));
  const own = allocationsOf(db, invoice).filter((row) => isLiveAllocation(row) && ownIds.has(row.creditId));
  return Math.min(openCentsOf(db, invoice), cents - totalCents(own));
}

function leftToPay(db: Db, job: JobRow, isPrepaid: boolean, charges: BillLine[]) {
  const item = owedItemOf(db, job.id);
  if (!item && !(isPrepaid && job.priceCents !== null)) return undefined;
  const cents = totalCents(charges);
  return Math.max(0, item?.entryId ? leftOnInvoice(db, job, cents, item.entryId) : cents - moneyBehind(db, job).cents);
}

export function receiptBill(db: Db, row: JobRow, { prepaid }: Job): ReceiptBill {
  const charges = printedLines(db, row);
  return { charges, exemption: exemptionOf(db, row), leftCents: leftToPay(db, row, prepaid !== undefined, charges) };
}
