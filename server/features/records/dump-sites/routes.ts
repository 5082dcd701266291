import { z } from 'zod';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import { withWholePoint } from '#shared/schemas/place-fields.ts';
import { dumpSiteInput, dumpSiteRates, dumpSiteRecord } from '#shared/schemas/records/dump-sites.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { createDumpSite, deleteDumpSite, listDumpSites, showDumpSite, updateDumpSite } from './dump-sites.ts';

export const dumpSiteRoutes = [
  route({
    method: 'get',
    path: '/dump-sites',
    summary: 'List dump sites. Rates go only to those who see dump costs',
    permission: 'jobs.read',
    query: pageQuery,
    reply: z.array(dumpSiteRecord),
    handle: (call) => paged(call, wholeList(listDumpSites(call.context))),
  }),
  route({
    method: 'post',
    path: '/dump-sites',
    summary: 'Add a dump site',
    permission: 'dispatch.write',
    body: withWholePoint(dumpSiteInput),
    reply: dumpSiteRecord,
    status: 201,
    changes: ['locations'],
    handle: ({ context, body }) => createDumpSite(context, body),
  }),
  route({
    method: 'put',
    path: '/dump-sites/:id',
    summary: 'Change the fields that are sent',
    permission: 'dispatch.write',
    waitsForImport: true,
    params: idParams,
    body: withWholePoint(dumpSiteInput.partial()),
    reply: dumpSiteRecord,
    changes: ['locations'],
    edits: ({ context, params }) => showDumpSite(context, params.id),
    handle: ({ context, params, body }) => updateDumpSite(context, params.id, body),
  }),
  route({
    method: 'patch',
    path: '/dump-sites/:id/dump-cost',
    summary: "Change only a dump site's rates or minimum fee, for loads weighed from now on",
    permission: 'billing.manage',
    params: idParams,
    body: dumpSiteRates,
    reply: dumpSiteRecord,
    changes: ['locations'],
    edits: ({ context, params }) => showDumpSite(context, params.id),
    handle: ({ context, params, body }) => updateDumpSite(context, params.id, body),
  }),
  route({
    method: 'delete',
    path: '/dump-sites/:id',
    summary: 'Delete a dump site. History keeps its name',
    permission: 'dispatch.write',
    waitsForImport: true,
    params: idParams,
    reply: okReply,
    changes: ['locations'],
    edits: ({ context, params }) => showDumpSite(context, params.id),
    handle({ context, params }) {
      deleteDumpSite(context, params.id);
      return success;
    },
  }),
];
