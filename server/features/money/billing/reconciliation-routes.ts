import { z } from 'zod';
import { limits } from '#shared/limits.ts';
import { pageQuery } from '#shared/schemas/fields.ts';
import {
  awaitingJob,
  queueFilters,
  queueSummary,
  reconcileInput,
  reconcileTogetherInput,
  reopenInput,
} from '#shared/schemas/money/billing/billing.ts';
import { chargesRecord } from '#shared/schemas/money/billing/charges.ts';
import { billDraft, readyDateInput, zipInput } from '#shared/schemas/money/billing/warnings.ts';
import { jobRecord } from '#shared/schemas/work/jobs/job-record.ts';
import { jobParams } from '#shared/schemas/work/jobs/jobs.ts';
import { loadJobs, requireJob, showJob } from '#server/features/work/jobs/index.ts';
import { csvDownload } from '#server/http/csv.ts';
import { paged } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { addZip } from './add-zip.ts';
import { approveCharges, approveChargesTogether, reopenJob } from './approve-charges.ts';
import { chargesOf } from './charges.ts';
import { queueColumns } from './csv-columns.ts';
import { acceptDocuments } from './documents.ts';
import { summariseQueue } from './queue-summary.ts';
import { listQueue, queueBatches } from './queue.ts';
import { setReadyDate, showDraft, takePriceBookTerms } from './warnings.ts';

const upload = { field: 'reconciliationFile', maxFiles: limits.filesPerJob } as const;

export const reconciliationRoutes = [
  route({
    method: 'get',
    path: '/reconciliation',
    summary: 'The jobs that await reconciliation, oldest first, each with its charges as worked out',
    permission: 'billing.manage',
    query: pageQuery.extend(queueFilters.shape),
    reply: z.array(awaitingJob),
    handle: (call) => paged(call, listQueue(call.context, call.query)),
  }),
  route({
    method: 'get',
    path: '/reconciliation/summary',
    summary: 'How many jobs await reconciliation, and what they are worth',
    permission: 'billing.manage',
    query: queueFilters,
    reply: queueSummary,
    perform: ({ services, context, query }) => summariseQueue(services, context, query),
  }),
  route({
    method: 'get',
    path: '/exports/reconciliation.csv',
    summary: 'The jobs that await reconciliation, as CSV',
    permission: 'billing.manage',
    query: queueFilters,
    reply: 'text/csv',
    perform: ({ context, query, t }) =>
      csvDownload('reconciliation.csv', queueColumns(t), queueBatches(context, query)),
  }),
  route({
    method: 'post',
    path: '/reconciliation/:id',
    summary: 'Reconcile a job: freeze its charge lines, record how it was billed, and lock it',
    permission: 'billing.manage',
    params: jobParams,
    body: reconcileInput,
    upload,
    reply: jobRecord,
    changes: ['jobs'],
    prepare: acceptDocuments,
    handle: ({ context, params, body }, documents) =>
      showJob(context, approveCharges(context, params.id, body, documents)),
  }),
  route({
    method: 'post',
    path: '/reconciliation',
    summary: 'Reconcile several jobs of one customer on one bill: all of them, or none',
    permission: 'billing.manage',
    body: reconcileTogetherInput,
    upload,
    reply: z.array(jobRecord),
    changes: ['jobs'],
    prepare: acceptDocuments,
    handle: ({ context, body }, documents) =>
      loadJobs(
        context,
        approveChargesTogether(context, body, documents).map((job) => job.id),
      ),
  }),
  route({
    method: 'post',
    path: '/reconciliation/:id/reopen',
    summary: 'Unlock a reconciled job and return it to the queue',
    permission: 'billing.manage',
    params: jobParams,
    body: reopenInput,
    reply: jobRecord,
    changes: ['jobs'],
    handle: ({ context, params, body }) => showJob(context, reopenJob(context, params.id, body.reason)),
  }),
  route({
    method: 'get',
    path: '/reconciliation/:id/bill',
    summary: "What a waiting job's charges are made of, and what a clerk should know before billing it",
    permission: 'billing.manage',
    params: jobParams,
    reply: billDraft,
    handle: ({ context, params }) => showDraft(context.db, requireJob(context, params.id)),
  }),
  route({
    method: 'put',
    path: '/reconciliation/:id/ready-date',
    summary: "Set the day on which a waiting job's extra days stop. With null, the days that it spared are charged",
    permission: 'billing.manage',
    params: jobParams,
    body: readyDateInput,
    reply: billDraft,
    changes: ['jobs'],
    handle: ({ context, params, body }) => setReadyDate(context, params.id, body.readyDate),
  }),
  route({
    method: 'post',
    path: '/reconciliation/:id/price-book-terms',
    summary: "Give the price book's terms to a waiting job's box, which has none",
    permission: 'billing.manage',
    params: jobParams,
    reply: billDraft,
    changes: ['jobs'],
    handle: ({ context, params }) => takePriceBookTerms(context, params.id),
  }),
  route({
    method: 'post',
    path: '/reconciliation/:id/zip',
    summary: "Add the ZIP code that a waiting job's tax goes by to its address and its site",
    permission: 'billing.manage',
    params: jobParams,
    waitsForImport: true,
    body: zipInput,
    reply: billDraft,
    changes: ['jobs', 'customers'],
    handle: ({ context, params, body }) => addZip(context, params.id, body.zip),
  }),
  route({
    method: 'get',
    path: '/jobs/:id/charges',
    summary: 'What a job comes to, line by line. Once it is reconciled, the lines that were billed',
    permission: 'billing.manage',
    params: jobParams,
    reply: chargesRecord,
    handle: ({ context, params }) => chargesOf(context.db, requireJob(context, params.id)),
  }),
];
