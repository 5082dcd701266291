import { z } from 'zod';
import { idParams, pageQuery } from '#shared/schemas/fields.ts';
import { customerRecord } from '#shared/schemas/records/customers.ts';
import { mergeCandidate, mergeInput } from '#shared/schemas/upkeep/merge.ts';
import { toCustomerRecord } from '#server/features/records/customers/index.ts';
import { paged } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { findMergeCandidates } from './merge-candidates.ts';
import { mergeCustomers } from './merge-customers.ts';

export const mergeRoutes = [
  route({
    method: 'get',
    path: '/customers/merge-candidates',
    summary: 'Pairs of customers who are likely to be one, the likeliest first',
    permission: 'admin.manage',
    query: pageQuery,
    reply: z.array(mergeCandidate),
    perform: async (call) => paged(call, await findMergeCandidates(call.services)),
  }),
  route({
    method: 'post',
    path: '/customers/:id/merge',
    summary: "Move a duplicate's sites, jobs, series, prices and boxes to this customer, and hide the duplicate",
    permission: 'admin.manage',
    waitsForImport: true,
    params: idParams,
    body: mergeInput,
    reply: customerRecord,
    changes: ['customers'],
    handle: ({ context, params, body }) => toCustomerRecord(mergeCustomers(context, params.id, body.duplicateId)),
  }),
];
