import { z } from 'zod';
import { idParams, pageQuery } from '#shared/schemas/fields.ts';
import { cancelInput } from '#shared/schemas/money/books.ts';
import {
  creditInput,
  creditNoteRecord,
  invoiceFilters,
  invoiceInput,
  invoicePreview,
  invoiceRecord,
  itemRecord,
  listedInvoice,
} from '#shared/schemas/money/invoices.ts';
import { withoutSaving } from '#server/db/connection.ts';
import { waitingItemsOf } from '#server/features/money/books/index.ts';
import { requireCustomer } from '#server/features/records/customers/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { voidInvoice } from './correct-invoice.ts';
import { creditByHand, voidCreditNote } from './credit-by-hand.ts';
import { enterInvoice, invoiceByHand } from './invoice-by-hand.ts';
import { factsOf } from './paper.ts';
import { listInvoices, showCreditNote, showInvoice, toItem } from './show-invoices.ts';

export const invoiceRoutes = [
  route({
    method: 'get',
    path: '/invoices',
    summary: 'List invoices, the latest first, void ones included',
    permission: 'billing.manage',
    query: pageQuery.extend(invoiceFilters.shape),
    reply: z.array(listedInvoice),
    handle: (call) => paged(call, listInvoices(call.context, call.query)),
  }),
  route({
    method: 'post',
    path: '/invoices',
    summary: "Issue an invoice for a customer's approved jobs, for typed lines, or for both",
    permission: 'billing.manage',
    body: invoiceInput,
    reply: invoiceRecord,
    status: 201,
    changes: ['books'],
    handle: ({ context, body }) => showInvoice(context.db, invoiceByHand(context, body).id),
  }),
  route({
    method: 'post',
    path: '/invoices/preview',
    summary: "What an invoice would come to, and what the customer's money would leave of it. Nothing is saved",
    permission: 'billing.manage',
    body: invoiceInput,
    reply: invoicePreview,
    onlyReads: true,
    handle: ({ context, body }) =>
      withoutSaving(context.db, () => invoicePreview.parse(showInvoice(context.db, enterInvoice(context, body).id))),
  }),
  route({
    method: 'get',
    path: '/invoices/:id',
    summary: 'An invoice as it was issued, with what has been paid of it',
    permission: 'billing.manage',
    params: idParams,
    reply: invoiceRecord,
    handle: ({ context, params }) => showInvoice(context.db, params.id),
  }),
  route({
    method: 'post',
    path: '/invoices/:id/void',
    summary: 'Void an invoice. Its payments become credit, and its jobs wait for another invoice',
    permission: 'billing.manage',
    params: idParams,
    body: cancelInput,
    reply: invoiceRecord,
    changes: ['books', 'jobs'],
    handle: ({ context, params, body }) => showInvoice(context.db, voidInvoice(context, params.id, body).id),
  }),
  route({
    method: 'get',
    path: '/customers/:id/waiting-charges',
    summary: "A customer's approved jobs and adjustments that are on no invoice yet",
    permission: 'billing.manage',
    params: idParams,
    query: pageQuery,
    reply: z.array(itemRecord),
    handle(call) {
      const { db } = call.context;
      const items = waitingItemsOf(db, requireCustomer(db, call.params.id).id);
      return paged(call, wholeList(items.map((item) => toItem({ ...item, facts: factsOf(db, item) }))));
    },
  }),
  route({
    method: 'post',
    path: '/credits',
    summary: 'Issue a credit note, a write-off or a scrap rebate',
    permission: 'billing.manage',
    body: creditInput,
    reply: creditNoteRecord,
    status: 201,
    changes: ['books'],
    handle: ({ context, body }) => showCreditNote(context.db, creditByHand(context, body).id),
  }),
  route({
    method: 'get',
    path: '/credits/:id',
    summary: 'A credit note, write-off or rebate as it was issued',
    permission: 'billing.manage',
    params: idParams,
    reply: creditNoteRecord,
    handle: ({ context, params }) => showCreditNote(context.db, params.id),
  }),
  route({
    method: 'post',
    path: '/credits/:id/void',
    summary: 'Void a credit note, write-off or rebate that was made by hand. What it paid is owed again',
    permission: 'billing.manage',
    params: idParams,
    body: cancelInput,
    reply: creditNoteRecord,
    changes: ['books'],
    handle: ({ context, params, body }) => showCreditNote(context.db, voidCreditNote(context, params.id, body).id),
  }),
];
