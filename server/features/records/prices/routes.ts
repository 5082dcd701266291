import { z } from 'zod';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import { customerPriceParams, priceInput, priceRecord, sizeParams } from '#shared/schemas/records/prices.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { listPrices, removePrice, setPrice, showPriceInForce } from './price-book.ts';

export const priceRoutes = [
  route({
    method: 'get',
    path: '/prices',
    summary: 'The standard prices',
    permission: 'desk.read',
    query: pageQuery,
    reply: z.array(priceRecord),
    handle: (call) => paged(call, wholeList(listPrices(call.context.db, null))),
  }),
  route({
    method: 'put',
    path: '/prices/:size',
    summary: 'Set the standard terms of a size, `live-load` or `relocate`. Booked jobs keep theirs',
    permission: 'admin.manage',
    params: sizeParams,
    body: priceInput,
    reply: priceRecord,
    changes: ['prices', 'inventory'],
    edits: ({ context, params }) => showPriceInForce(context.db, { ...params, customerId: null }),
    handle: ({ context, params, body }) => setPrice(context, { ...params, customerId: null }, body),
  }),
  route({
    method: 'delete',
    path: '/prices/:size',
    summary: 'Take an entry out of the price book',
    permission: 'admin.manage',
    params: sizeParams,
    reply: okReply,
    changes: ['prices', 'inventory'],
    edits: ({ context, params }) => showPriceInForce(context.db, { ...params, customerId: null }),
    handle({ context, params }) {
      removePrice(context, { ...params, customerId: null });
      return success;
    },
  }),
  route({
    method: 'get',
    path: '/customers/:id/prices',
    summary: "A customer's own prices",
    permission: 'desk.read',
    params: idParams,
    query: pageQuery,
    reply: z.array(priceRecord),
    handle: (call) => paged(call, wholeList(listPrices(call.context.db, call.params.id))),
  }),
  route({
    method: 'put',
    path: '/customers/:id/prices/:size',
    summary: 'Give a customer terms of their own',
    permission: 'admin.manage',
    params: customerPriceParams,
    body: priceInput,
    reply: priceRecord,
    changes: ['prices', 'inventory'],
    edits: ({ context, params }) => showPriceInForce(context.db, { ...params, customerId: params.id }),
    handle: ({ context, params, body }) => setPrice(context, { ...params, customerId: params.id }, body),
  }),
  route({
    method: 'delete',
    path: '/customers/:id/prices/:size',
    summary: 'Put a customer back on the standard terms',
    permission: 'admin.manage',
    params: customerPriceParams,
    reply: okReply,
    changes: ['prices', 'inventory'],
    edits: ({ context, params }) => showPriceInForce(context.db, { ...params, customerId: params.id }),
    handle({ context, params }) {
      removePrice(context, { ...params, customerId: params.id });
      return success;
    },
  }),
];
