import { z } from 'zod';
import { idParams, pageQuery } from '#shared/schemas/fields.ts';
import { asOfQuery } from '#shared/schemas/money/books.ts';
import { agingRecord, openEntryRecord } from '#shared/schemas/money/receivables.ts';
import { openEntries, todayIn } from '#server/features/money/books/index.ts';
import { requireCustomer } from '#server/features/records/customers/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { agingSummary, toOpenEntryRecord } from './aging.ts';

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
