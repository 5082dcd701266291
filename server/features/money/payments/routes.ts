import { z } from 'zod';
import { idParams, pageQuery } from '#shared/schemas/fields.ts';
import { cancelInput, entryRecord } from '#shared/schemas/money/books.ts';
import {
  jobMoney,
  paymentFilters,
  paymentInput,
  prepaymentRecord,
  refundInput,
  reversalInput,
} from '#shared/schemas/money/payments.ts';
import { jobParams } from '#shared/schemas/work/jobs/jobs.ts';
import { requireEntry, showEntry } from '#server/features/money/books/index.ts';
import { requireJob } from '#server/features/work/jobs/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { showJobMoney } from './collected.ts';
import { listPayments } from './list-payments.ts';
import { prepaymentsOf } from './prepayments.ts';
import { refund, reversePayment, takePayment, voidRefund } from './take-payment.ts';

export const paymentRoutes = [
  route({
    method: 'get',
    path: '/payments',
    summary: 'List payments, the latest first, reversed ones included',
    permission: 'billing.manage',
    query: pageQuery.extend(paymentFilters.shape),
    reply: z.array(entryRecord),
    handle: (call) => paged(call, listPayments(call.context.db, call.query)),
  }),
  route({
    method: 'post',
    path: '/payments',
    summary: 'Record a payment. A dispatcher may record only a prepayment: one with a job that is not invoiced yet',
    permission: 'prepayments.take',
    body: paymentInput,
    reply: entryRecord,
    status: 201,
    changes: ['books', 'jobs'],
    handle: ({ context, body }) => showEntry(context.db, takePayment(context, body).id),
  }),
  route({
    method: 'get',
    path: '/payments/:id',
    summary: 'A payment, with the invoices that it paid',
    permission: 'billing.manage',
    params: idParams,
    reply: entryRecord,
    handle: ({ context: { db }, params }) => showEntry(db, requireEntry(db, params.id, ['payment']).id),
  }),
  route({
    method: 'post',
    path: '/payments/:id/reverse',
    summary: 'Reverse a payment that bounced or was entered by mistake. What it paid is owed again from that day',
    permission: 'billing.manage',
    params: idParams,
    body: reversalInput,
    reply: entryRecord,
    changes: ['books', 'jobs'],
    handle: ({ context, params, body }) => showEntry(context.db, reversePayment(context, params.id, body).id),
  }),
  route({
    method: 'post',
    path: '/refunds',
    summary: "Record a refund, out of a customer's credit",
    permission: 'billing.manage',
    body: refundInput,
    reply: entryRecord,
    status: 201,
    changes: ['books', 'jobs'],
    handle: ({ context, body }) => showEntry(context.db, refund(context, body).id),
  }),
  route({
    method: 'post',
    path: '/refunds/:id/void',
    summary: "Void a refund. Its amount is the customer's credit again",
    permission: 'billing.manage',
    params: idParams,
    body: cancelInput,
    reply: entryRecord,
    changes: ['books', 'jobs'],
    handle: ({ context, params, body }) => showEntry(context.db, voidRefund(context, params.id, body).id),
  }),
  route({
    method: 'get',
    path: '/jobs/:id/money',
    summary: 'What has been prepaid or collected for a job, and is on no invoice yet',
    permission: 'billing.manage',
    params: jobParams,
    reply: jobMoney,
    handle: ({ context, params }) => showJobMoney(context.db, requireJob(context, params.id)),
  }),
  route({
    method: 'get',
    path: '/jobs/:id/prepayments',
    summary: "A job's prepayments, the oldest first, reversed ones included",
    permission: 'prepayments.take',
    params: jobParams,
    query: pageQuery,
    reply: z.array(prepaymentRecord),
    handle: (call) => paged(call, wholeList(prepaymentsOf(call.context.db, requireJob(call.context, call.params.id)))),
  }),
];
