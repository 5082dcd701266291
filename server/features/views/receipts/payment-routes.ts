import type { TFunction } from 'i18next';
import { AppError } from '#shared/errors.ts';
import { translator } from '#shared/i18n.ts';
import { can } from '#shared/permissions.ts';
import { buildPaymentReceipt } from '#shared/rules/views/receipt/payment-receipt.ts';
import { idParams } from '#shared/schemas/fields.ts';
import { issuedReceipt, printResult, receiptQuery, type ReceiptQuery } from '#shared/schemas/views/receipts.ts';
import type { Context } from '#server/context.ts';
import type { EntryRow } from '#server/db/schema/books.ts';
import { requireEntry, showEntry } from '#server/features/money/books/index.ts';
import { accountOf } from '#server/features/records/customers/index.ts';
import { findJob, givesService, showJob, tripsOf } from '#server/features/work/jobs/index.ts';
import { route } from '#server/http/route.ts';
import { printReceipt, readLetterhead, withPrinter } from './issue-receipt.ts';
import { receiptBill } from './receipt-bill.ts';
import { receiptPdf } from './receipt-pdf.ts';
import { pdfDownload } from './routes.ts';

type PaymentCall = { context: Context; params: { id: number }; query: Pick<ReceiptQuery, 'lang'>; t: TFunction };

/** After a dry run, that is the trip which was booked in its place. */
function serviceOf(context: Context, { jobId, customerId }: EntryRow) {
  const { db } = context;
  const booked = jobId ? findJob(db, jobId) : undefined;
  const row = booked && tripsOf(db, booked).findLast(givesService);
  if (row?.customerId !== customerId) return undefined;
  const job = showJob(context, row);
  return { job, ...receiptBill(db, row, job) };
}

function paymentReceipt({ context, params, query, ...call }: PaymentCall) {
  const { db, actor, now } = context;
  const payment = requireEntry(db, params.id, ['payment']);
  const isPrepayment = payment.jobId !== null && payment.cause === null;
  if (!isPrepayment && !can(actor, 'billing.manage')) throw new AppError('not_allowed');

  const language = query.lang ?? accountOf(db, payment.customerId).language;
  const t = language ? translator(language) : call.t;
  const receipt = buildPaymentReceipt(t, {
    company: readLetterhead(db).company,
    printedAt: now.toISOString(),
    payment: showEntry(db, payment.id),
    isPrepayment,
    service: isPrepayment ? serviceOf(context, payment) : undefined,
  });
  return { t, receipt };
}

const ofPayment = {
  permission: 'prepayments.take',
  params: idParams,
  query: receiptQuery.pick({ lang: true }),
} as const;

export const paymentReceiptRoutes = [
  route({
    method: 'get',
    path: '/payments/:id/receipt',
    summary: "A payment's receipt, for the caller to print. A dispatcher gets only a prepayment's",
    ...ofPayment,
    reply: issuedReceipt,
    handle: (call) => withPrinter(call.context.db, paymentReceipt(call).receipt),
  }),
  route({
    method: 'get',
    path: '/payments/:id/receipt.pdf',
    summary: "A payment's receipt as a PDF",
    ...ofPayment,
    reply: 'application/pdf',
    async perform(call) {
      const { t, receipt } = paymentReceipt(call);
      return pdfDownload(
        t('receipts.fileName', { number: receipt.number }),
        await receiptPdf({ ...call, t }, receipt, []),
      );
    },
  }),
  route({
    method: 'post',
    path: '/payments/:id/print',
    summary: "Send a payment's receipt to the network printer",
    ...ofPayment,
    reply: printResult,
    perform(call) {
      const { receipt } = paymentReceipt(call);
      return printReceipt(call.services, () => receipt);
    },
  }),
];
