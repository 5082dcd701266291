import { z } from 'zod';
import { idParams, pageQuery } from '#shared/schemas/fields.ts';
import { asOfQuery } from '#shared/schemas/money/books.ts';
import {
  agedEntry,
  agingFilters,
  agingRecord,
  customerAging,
  ledgerRecord,
  openEntryRecord,
  owedRecord,
} from '#shared/schemas/money/receivables.ts';
import { openEntries, todayIn } from '#server/features/money/books/index.ts';
import { requireCustomer } from '#server/features/records/customers/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { customersCsv, entriesCsv } from './aging-csv.ts';
import { agingByCustomer, agingByEntry } from './aging-lists.ts';
import { agingSummary, toOpenEntryRecord, totalOwed } from './aging.ts';
import { listLedger } from './ledger.ts';

export const receivableRoutes = [
  route({
    method: 'get',
    path: '/reports/aging/summary',
    summary: 'What all customers owe as of a day, by days past due, less their credit',
    permission: 'billing.manage',
    query: asOfQuery,
    reply: agingRecord,
    handle: ({ context, query }) => agingSummary(context, query.asOf),
  }),
  route({
    method: 'get',
    path: '/reports/aging/owed',
    summary: 'What all customers owe as of a day, and how much of it is overdue',
    permission: 'billing.manage',
    query: asOfQuery,
    reply: owedRecord,
    handle: ({ context, query }) => totalOwed(context, query.asOf),
  }),
  route({
    method: 'get',
    path: '/reports/aging',
    summary: 'The aging as of a day, by customer',
    permission: 'billing.manage',
    query: pageQuery.extend(agingFilters.shape),
    reply: z.array(customerAging),
    handle: (call) => paged(call, wholeList(agingByCustomer(call.context, call.query))),
  }),
  route({
    method: 'get',
    path: '/reports/aging/entries',
    summary: 'The aging as of a day, by unpaid invoice and unused payment or credit',
    permission: 'billing.manage',
    query: pageQuery.extend(agingFilters.shape),
    reply: z.array(agedEntry),
    handle: (call) => paged(call, wholeList(agingByEntry(call.context, call.query))),
  }),
  route({
    method: 'get',
    path: '/exports/aging.csv',
    summary: 'The aging by customer as CSV',
    permission: 'billing.manage',
    query: agingFilters,
    reply: 'text/csv',
    perform: ({ context, query, t }) =>
      customersCsv(t, agingByCustomer(context, query), query.asOf ?? todayIn(context)),
  }),
  route({
    method: 'get',
    path: '/exports/aging-entries.csv',
    summary: 'The aging by invoice as CSV',
    permission: 'billing.manage',
    query: agingFilters,
    reply: 'text/csv',
    perform: ({ context, query, t }) => entriesCsv(t, agingByEntry(context, query), query.asOf ?? todayIn(context)),
  }),
  route({
    method: 'get',
    path: '/customers/:id/ledger',
    summary: "A customer's invoices, payments and other entries, the latest first, each with the balance that it left",
    permission: 'billing.manage',
    params: idParams,
    query: pageQuery,
    reply: z.array(ledgerRecord),
    handle(call) {
      const { db } = call.context;
      return paged(call, listLedger(db, requireCustomer(db, call.params.id).id));
    },
  }),
  route({
    method: 'get',
    path: '/customers/:id/open-entries',
    summary: "A customer's unpaid invoices and unused payments and credits as of a day, the oldest first",
    permission: 'billing.manage',
    params: idParams,
    query: pageQuery.extend(asOfQuery.shape),
    reply: z.array(openEntryRecord),
    handle(call) {
      const { context, params, query } = call;
      const day = query.asOf ?? todayIn(context);
      const open = openEntries(context.db, { customerId: requireCustomer(context.db, params.id).id, asOf: query.asOf });
      return paged(call, wholeList(open.map((entry) => toOpenEntryRecord(entry, day))));
    },
  }),
];
