import type { TFunction } from 'i18next';
import { translator } from '#shared/i18n.ts';
import { sampleReceipt } from '#shared/rules/views/receipt/sample-receipt.ts';
import {
  issuedReceipt,
  printResult,
  receiptPdfQuery,
  receiptQuery,
  type ReceiptQuery,
} from '#shared/schemas/views/receipts.ts';
import { jobParams, type JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import { readTerms } from '#server/features/dispatch/proof/index.ts';
import { accountOf } from '#server/features/records/customers/index.ts';
import { requireJob } from '#server/features/work/jobs/index.ts';
import { download } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { copyFor, issueReceipt, printReceipt, readLetterhead, withPrinter } from './issue-receipt.ts';
import { receiptPdf } from './receipt-pdf.ts';

type ReceiptCall = { context: Context; params: { id: JobKey }; query: ReceiptQuery; t: TFunction };

/** Whoever asks for the office copy by name is going to read it themselves. */
function textsOf({ context, params, query, t }: ReceiptCall) {
  const { customerId } = requireJob(context, params.id);
  const language = query.lang ?? (query.copy !== 'office' && customerId && accountOf(context.db, customerId).language);
  return language ? translator(language) : t;
}

const sampleOf = ({ db, now }: Context, t: TFunction) => sampleReceipt(t, readLetterhead(db), now, readTerms(db));

export const pdfDownload = (name: string, content: Buffer) =>
  download({ fileName: `${name}.pdf`, contentType: 'application/pdf', content });

export const receiptRoutes = [
  route({
    method: 'post',
    path: '/jobs/:id/receipt',
    summary: "Issue a job's receipt, for the caller to print",
    permission: 'desk.read',
    params: jobParams,
    query: receiptQuery,
    reply: issuedReceipt,
    handle(call) {
      const copy = copyFor(call.context, call.query.copy);
      return withPrinter(call.context.db, issueReceipt(call.context, call.params.id, textsOf(call), copy).receipt);
    },
  }),
  route({
    method: 'get',
    path: '/jobs/:id/receipt.pdf',
    summary: "A job's receipt as a PDF; with photos=true, its photos follow",
    permission: 'desk.read',
    params: jobParams,
    query: receiptPdfQuery,
    reply: 'application/pdf',
    async perform(call) {
      const t = textsOf(call);
      const copy = copyFor(call.context, call.query.copy);
      const { job, receipt } = issueReceipt(call.context, call.params.id, t, copy);
      const pdf = await receiptPdf({ ...call, t }, receipt, call.query.photos ? (job.photos ?? []) : []);
      return pdfDownload(
        t(call.query.copy === 'office' ? 'receipts.officeFileName' : 'receipts.fileName', { number: receipt.number }),
        pdf,
      );
    },
  }),
  route({
    method: 'post',
    path: '/jobs/:id/print',
    summary: "Send a job's receipt to the network printer",
    permission: 'desk.read',
    params: jobParams,
    query: receiptQuery,
    reply: printResult,
    perform(call) {
      const { id } = requireJob(call.context, call.params.id);
      const copy = copyFor(call.context, call.query.copy);
      return printReceipt(call.services, () => issueReceipt(call.context, id, textsOf(call), copy).receipt);
    },
  }),
  route({
    method: 'post',
    path: '/receipts/test-print',
    summary: 'Send a sample receipt to the network printer',
    permission: 'admin.manage',
    reply: printResult,
    perform: ({ context, services, t }) => printReceipt(services, () => sampleOf(context, t)),
  }),
  route({
    method: 'get',
    path: '/receipts/sample.pdf',
    summary: 'A sample receipt as a PDF',
    permission: 'admin.manage',
    reply: 'application/pdf',
    perform: async (call) =>
      pdfDownload(call.t('receipts.sample.fileName'), await receiptPdf(call, sampleOf(call.context, call.t), [])),
  }),
];
