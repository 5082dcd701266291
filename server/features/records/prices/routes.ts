import { z } from 'zod';
import { idParams, okReply } from '#shared/schemas/fields.ts';
import {
  customerPriceListQuery,
  customerPriceParams,
  customerPriceQuery,
  materialQuery,
  priceEntry,
  priceExceptionRecord,
  priceExceptionsQuery,
  priceInput,
  priceListQuery,
  priceRecord,
  sizeParams,
} from '#shared/schemas/records/prices.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { listExceptions, listPrices } from './list-prices.ts';
import { removePrice, setPrice, showPriceInForce, showStartingPrice, type NamedScope } from './price-book.ts';

type PriceCall = { params: { size: string; id?: number }; query: NamedScope };

const entryOf = ({ params, query }: PriceCall) => ({ ...query, size: params.size, customerId: params.id });

export const priceRoutes = [
  route({
    method: 'get',
    path: '/prices',
    summary: 'The standard prices: those for any material, those for one, or all',
    permission: 'desk.read',
    query: priceListQuery,
    reply: z.array(priceRecord),
    handle: (call) => paged(call, wholeList(listPrices(call.context.db, null, call.query))),
  }),
  route({
    method: 'get',
    path: '/prices/:size',
    summary: 'The standard entry that a size or service goes by',
    permission: 'desk.read',
    params: sizeParams,
    query: materialQuery,
    reply: priceRecord,
    handle: (call) => showPriceInForce(call.context.db, entryOf(call)),
  }),
  route({
    method: 'put',
    path: '/prices/:size',
    summary: 'Set the standard terms of a size, `live-load` or `relocate`. Booked jobs keep theirs',
    permission: 'admin.manage',
    params: sizeParams,
    query: materialQuery,
    body: priceInput,
    reply: priceRecord,
    changes: ['prices', 'inventory'],
    edits: (call) => showStartingPrice(call.context.db, entryOf(call)),
    handle: (call) => setPrice(call.context, entryOf(call), call.body),
  }),
  route({
    method: 'delete',
    path: '/prices/:size',
    summary: 'Take an entry out of the price book',
    permission: 'admin.manage',
    params: sizeParams,
    query: materialQuery,
    reply: okReply,
    changes: ['prices', 'inventory'],
    edits: (call) => showStartingPrice(call.context.db, entryOf(call)),
    handle(call) {
      removePrice(call.context, entryOf(call));
      return success;
    },
  }),
  route({
    method: 'get',
    path: '/starting-price',
    summary: 'What a save of an entry starts from: the entry itself or, for a new one, the wider entry that it copies',
    permission: 'admin.manage',
    query: priceEntry,
    reply: z.object({ start: priceRecord.nullable() }),
    handle: ({ context, query }) => ({ start: showStartingPrice(context.db, query) ?? null }),
  }),
  route({
    method: 'get',
    path: '/price-exceptions',
    summary: "Customers' and sites' own prices, with whose they are",
    permission: 'desk.read',
    query: priceExceptionsQuery,
    reply: z.array(priceExceptionRecord),
    handle: (call) => paged(call, wholeList(listExceptions(call.context.db, call.query))),
  }),
  route({
    method: 'get',
    path: '/customers/:id/prices',
    summary: "A customer's own prices: those for any material at every site, those for one, or all",
    permission: 'desk.read',
    params: idParams,
    query: customerPriceListQuery,
    reply: z.array(priceRecord),
    handle: (call) => paged(call, wholeList(listPrices(call.context.db, call.params.id, call.query))),
  }),
  route({
    method: 'get',
    path: '/customers/:id/prices/:size',
    summary: "The entry that a customer's size or service goes by: a site's, their own or the standard one",
    permission: 'desk.read',
    params: customerPriceParams,
    query: customerPriceQuery,
    reply: priceRecord,
    handle: (call) => showPriceInForce(call.context.db, entryOf(call)),
  }),
  route({
    method: 'put',
    path: '/customers/:id/prices/:size',
    summary: 'Give a customer, or one of their sites, terms of their own',
    permission: 'admin.manage',
    params: customerPriceParams,
    query: customerPriceQuery,
    body: priceInput,
    reply: priceRecord,
    changes: ['prices', 'inventory'],
    edits: (call) => showStartingPrice(call.context.db, entryOf(call)),
    handle: (call) => setPrice(call.context, entryOf(call), call.body),
  }),
  route({
    method: 'delete',
    path: '/customers/:id/prices/:size',
    summary: 'Put a customer, or one of their sites, back on the usual terms',
    permission: 'admin.manage',
    params: customerPriceParams,
    query: customerPriceQuery,
    reply: okReply,
    changes: ['prices', 'inventory'],
    edits: (call) => showStartingPrice(call.context.db, entryOf(call)),
    handle(call) {
      removePrice(call.context, entryOf(call));
      return success;
    },
  }),
];
