import { z } from 'zod';
import { idParams, pageQuery } from '#shared/schemas/fields.ts';
import { customerRecord, siteParams, siteRecord } from '#shared/schemas/records/customers.ts';
import { mergeCandidate, mergeInput, mergePreview, siteMergeCandidate } from '#shared/schemas/upkeep/merge.ts';
import { toCustomerRecord, toSiteRecord } from '#server/features/records/customers/index.ts';
import { paged } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { findMergeCandidates, findSamePlaces } from './merge-candidates.ts';
import { mergeCustomers } from './merge-customers.ts';
import { previewCustomerMerge, previewSiteMerge } from './merge-preview.ts';
import { mergeSites } from './merge-sites.ts';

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
    summary:
      "Move a duplicate's account, contacts, sites, jobs, series, prices, boxes and books to this customer, and hide the duplicate",
    permission: 'admin.manage',
    waitsForImport: true,
    params: idParams,
    body: mergeInput,
    reply: customerRecord,
    changes: ['customers'],
    handle: ({ context, params, body }) =>
      toCustomerRecord(context.db, mergeCustomers(context, params.id, body.duplicateId)),
  }),
  route({
    method: 'post',
    path: '/customers/:id/merge-preview',
    summary:
      'What merging a duplicate into this customer would do to sites, prices, tax and balances. Nothing is saved',
    permission: 'admin.manage',
    params: idParams,
    body: mergeInput,
    reply: mergePreview,
    handle: ({ context, params, body }) => previewCustomerMerge(context, params.id, body.duplicateId),
  }),
  route({
    method: 'get',
    path: '/customers/:id/sites/merge-candidates',
    summary: "Pairs of a customer's sites that look like the same place",
    permission: 'desk.read',
    params: idParams,
    query: pageQuery,
    reply: z.array(siteMergeCandidate),
    handle: (call) => paged(call, findSamePlaces(call.context.db, call.params.id)),
  }),
  route({
    method: 'post',
    path: '/customers/:id/sites/:siteId/merge',
    summary:
      "Move the jobs, boxes, series, notes and contact of the customer's other site to this one, and hide the other",
    permission: 'dispatch.write',
    waitsForImport: true,
    params: siteParams,
    body: mergeInput,
    reply: siteRecord,
    changes: ['customers'],
    handle: ({ context, params, body }) =>
      toSiteRecord(context.db, mergeSites(context, params.id, params.siteId, body.duplicateId)),
  }),
  route({
    method: 'post',
    path: '/customers/:id/sites/:siteId/merge-preview',
    summary: 'What merging another site into this one would do to prices and tax. Nothing is saved',
    permission: 'dispatch.write',
    params: siteParams,
    body: mergeInput,
    reply: mergePreview,
    handle: ({ context, params, body }) => previewSiteMerge(context, params.id, params.siteId, body.duplicateId),
  }),
];
