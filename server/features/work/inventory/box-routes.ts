import { z } from 'zod';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import {
  boxEntryRecord,
  boxOnSiteInput,
  boxParams,
  deploymentFilters,
  deploymentQuery,
  deploymentRecord,
  returnInput,
} from '#shared/schemas/work/inventory.ts';
import { paged } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { addBoxOnSite, listEntries, markReturned, removeEntry } from './box-entries.ts';
import { listDeployments } from './deployments.ts';
import { inventoryCsv, inventoryPdf } from './report.ts';

export const boxRoutes = [
  route({
    method: 'get',
    path: '/inventory/deployments',
    summary: 'One row for each box that is on a site or due there by today',
    permission: 'desk.read',
    query: deploymentQuery,
    reply: z.array(deploymentRecord),
    handle: (call) => paged(call, listDeployments(call.context, call.query)),
  }),
  route({
    method: 'get',
    path: '/inventory/report.csv',
    summary: "The deployed boxes, with the list's filters",
    permission: 'desk.read',
    query: deploymentFilters,
    reply: 'text/csv',
    perform: ({ context, query, t }) => inventoryCsv(context, query, t),
  }),
  route({
    method: 'get',
    path: '/inventory/report.pdf',
    summary: "The stock by size and the deployed boxes, with the list's filters",
    permission: 'desk.read',
    query: deploymentFilters,
    reply: 'application/pdf',
    perform: ({ context, query, t }) => inventoryPdf(context, query, t),
  }),
  route({
    method: 'get',
    path: '/inventory/entries',
    summary: 'The manual entries of the container ledger, newest first',
    permission: 'desk.read',
    query: pageQuery,
    reply: z.array(boxEntryRecord),
    handle: (call) => paged(call, listEntries(call.context.db)),
  }),
  route({
    method: 'post',
    path: '/inventory/boxes',
    summary: 'Enter a box that is already on a site',
    permission: 'dispatch.write',
    body: boxOnSiteInput,
    reply: boxEntryRecord,
    status: 201,
    changes: ['customers'],
    handle: ({ context, body }) => addBoxOnSite(context, body),
  }),
  route({
    method: 'post',
    path: '/inventory/boxes/:boxId/return',
    summary: 'Mark a box as returned without a job, and cancel its booked pickup if asked to',
    permission: 'dispatch.write',
    params: boxParams,
    body: returnInput,
    reply: boxEntryRecord,
    status: 201,
    changes: ['jobs'],
    handle: ({ context, params, body }) => markReturned(context, params.boxId, body),
  }),
  route({
    method: 'delete',
    path: '/inventory/entries/:id',
    summary: 'Undo a manual entry',
    permission: 'dispatch.write',
    params: idParams,
    reply: okReply,
    changes: ['jobs'],
    handle({ context, params }) {
      removeEntry(context, params.id);
      return success;
    },
  }),
];
