import { z } from 'zod';
import { idParams, okReply } from '#shared/schemas/fields.ts';
import { pointFields, withWholePoint } from '#shared/schemas/place-fields.ts';
import { siteAccountInput, siteInput, siteParams, siteQuery, siteRecord } from '#shared/schemas/records/customers.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { SiteRow } from '#server/db/schema/customers.ts';
import { onlyFields } from '#server/http/clashes.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { fieldsBeside, requireAllowedFields } from './allowed-fields.ts';
import { requireCustomer } from './find-customers.ts';
import { findSite, findSiteAt } from './find-sites.ts';
import { searchSites } from './list-sites.ts';
import { toSiteRecord, toSiteRecords } from './records.ts';
import { addSite, deleteSite, updateSite } from './save-site.ts';

/** A site's point on the map is left out of a clash: Hauldesk finds that by itself. */
function editedPart(db: Db, site: SiteRow | undefined) {
  const typed = Object.keys(siteInput.shape).filter((field) => !(field in pointFields));
  return site && onlyFields(toSiteRecord(db, site), ['id', ...typed]);
}

const editedSite = ({ context: { db }, params }: { context: Context; params: z.infer<typeof siteParams> }) =>
  editedPart(db, findSite(db, requireCustomer(db, params.id).id, params.siteId));

export const siteRoutes = [
  route({
    method: 'get',
    path: '/customers/:id/sites',
    summary: "A customer's service sites, the default first, or those whose address, name or contact match a search",
    permission: 'desk.read',
    params: idParams,
    query: siteQuery,
    reply: z.array(siteRecord),
    handle(call) {
      const { db } = call.context;
      const sites = searchSites(db, requireCustomer(db, call.params.id).id, call.query.search);
      return paged(call, wholeList(toSiteRecords(db, sites)));
    },
  }),
  route({
    method: 'post',
    path: '/customers/:id/sites',
    summary: 'Add a service site. An address that the customer already has gives that site',
    permission: 'dispatch.write',
    params: idParams,
    body: withWholePoint(siteInput),
    reply: siteRecord,
    status: 201,
    changes: ['customers'],
    edits: ({ context, params, body }) => editedPart(context.db, findSiteAt(context.db, params.id, body.address)),
    handle: ({ context, params, body }) => toSiteRecord(context.db, addSite(context, params.id, body)),
  }),
  route({
    method: 'put',
    path: '/customers/:id/sites/:siteId',
    summary: 'Change a service site. The office role may send only its PO and taxes',
    permission: 'customers.edit',
    waitsForImport: (body) => body.address !== undefined,
    params: siteParams,
    body: withWholePoint(siteInput.partial()),
    reply: siteRecord,
    changes: ['customers'],
    edits: editedSite,
    handle({ context, params, body }) {
      requireAllowedFields(context.actor, fieldsBeside(siteAccountInput, body));
      return toSiteRecord(context.db, updateSite(context, params.id, params.siteId, body));
    },
  }),
  route({
    method: 'delete',
    path: '/customers/:id/sites/:siteId',
    summary: 'Delete a service site',
    permission: 'dispatch.write',
    waitsForImport: true,
    params: siteParams,
    reply: okReply,
    changes: ['customers'],
    edits: editedSite,
    handle({ context, params }) {
      deleteSite(context, params.id, params.siteId);
      return success;
    },
  }),
];
