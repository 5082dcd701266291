import { z } from 'zod';
import { blankable, idList, inOrder, okReply, pageQuery, requiredLine } from '#shared/schemas/fields.ts';
import {
  changedInvoice,
  correctedInvoiceInput,
  historyFilters,
  historySummary,
  invoiceUse,
} from '#shared/schemas/money/billing/billing.ts';
import { jobInBooks } from '#shared/schemas/money/billing/in-books.ts';
import { jobRecord } from '#shared/schemas/work/jobs/job-record.ts';
import { jobList } from '#server/features/work/jobs/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { listChangedInvoices, markCorrected } from './changed-invoices.ts';
import { historyCsv } from './history-export.ts';
import { historyOrder, inHistory, summariseHistory, usesOfInvoice } from './history.ts';
import { jobsInBooks } from './in-books.ts';

export const historyRoutes = [
  route({
    method: 'get',
    path: '/jobs/reconciled',
    summary: 'The reconciled jobs, latest first',
    permission: 'billing.manage',
    query: inOrder(pageQuery.extend(historyFilters.shape)),
    reply: z.array(jobRecord),
    handle: ({ context, query, req, t }) =>
      paged({ query, req }, jobList(context, inHistory(context, t, query), historyOrder(query))),
  }),
  route({
    method: 'get',
    path: '/jobs/reconciled/summary',
    summary: 'The totals of the reconciled jobs',
    permission: 'billing.manage',
    query: inOrder(historyFilters),
    reply: historySummary,
    handle: ({ context, query, t }) => summariseHistory(context, t, query),
  }),
  route({
    method: 'get',
    path: '/exports/history.csv',
    summary: 'The reconciled jobs, as CSV',
    permission: 'billing.manage',
    query: inOrder(historyFilters),
    reply: 'text/csv',
    perform: ({ context, query, t }) => historyCsv(context, t, inHistory(context, t, query), historyOrder(query)),
  }),
  route({
    method: 'get',
    path: '/reconciliation/in-books',
    summary: 'Which of some jobs are in the books, each with its invoice and adjustments',
    permission: 'billing.manage',
    query: pageQuery.extend({ ids: blankable(idList) }),
    reply: z.array(jobInBooks),
    handle: (call) => paged(call, wholeList(jobsInBooks(call.context.db, call.query.ids ?? []))),
  }),
  route({
    method: 'get',
    path: '/invoice-uses',
    summary: 'The customers whose jobs are on an invoice number',
    permission: 'billing.manage',
    query: pageQuery.extend({ invoiceNumber: requiredLine }),
    reply: z.array(invoiceUse),
    handle: (call) => paged(call, wholeList(usesOfInvoice(call.context.db, call.query.invoiceNumber))),
  }),
  route({
    method: 'get',
    path: '/reconciliation/changed-invoices',
    summary: 'The invoices that have changed since they were exported to QuickBooks',
    permission: 'billing.manage',
    query: pageQuery,
    reply: z.array(changedInvoice),
    handle: (call) => paged(call, wholeList(listChangedInvoices(call.context.db))),
  }),
  route({
    method: 'post',
    path: '/reconciliation/changed-invoices/corrected',
    summary: 'Record that a changed invoice has been corrected in QuickBooks by hand',
    permission: 'billing.manage',
    body: correctedInvoiceInput,
    reply: okReply,
    changes: ['jobs'],
    handle({ context, body }) {
      markCorrected(context, body);
      return success;
    },
  }),
];
