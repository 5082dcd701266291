import { z } from 'zod';
import { okReply, pageQuery } from '#shared/schemas/fields.ts';
import { sizeParams } from '#shared/schemas/records/prices.ts';
import {
  forecastQuery,
  inventoryItem,
  inventorySummary,
  sizeForecast,
  sizeInput,
  totalInput,
} from '#shared/schemas/work/inventory.ts';
import { listSizes } from '#server/features/records/prices/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { forecast } from './forecast.ts';
import { addSize, editedTotal, listStock, removeSize, setTotal, summariseStock } from './stock.ts';

export const inventoryRoutes = [
  route({
    method: 'get',
    path: '/inventory',
    summary: 'Each size, with its total and how many are deployed and available',
    permission: 'desk.read',
    query: pageQuery,
    reply: z.array(inventoryItem),
    handle: (call) => paged(call, wholeList(listStock(call.context))),
  }),
  route({
    method: 'get',
    path: '/inventory/asset-types',
    summary: 'The container sizes',
    permission: 'desk.read',
    reply: z.array(z.string()),
    handle: ({ context }) => listSizes(context.db).map(({ size }) => size),
  }),
  route({
    method: 'get',
    path: '/inventory/summary',
    summary: 'Totals over all sizes, and the boxes past their included days',
    permission: 'desk.read',
    reply: inventorySummary,
    handle: ({ context }) => summariseStock(context),
  }),
  route({
    method: 'get',
    path: '/inventory/forecast',
    summary: 'Boxes expected in the yard at the end of each coming day, by size',
    permission: 'desk.read',
    query: forecastQuery,
    reply: z.array(sizeForecast),
    handle: ({ context, query }) => forecast(context, query),
  }),
  route({
    method: 'post',
    path: '/inventory',
    summary: 'Add a size',
    permission: 'dispatch.write',
    body: sizeInput,
    reply: inventoryItem,
    status: 201,
    changes: ['inventory'],
    handle: ({ context, body }) => addSize(context, body),
  }),
  route({
    method: 'patch',
    path: '/inventory/:size/total',
    summary: 'Set how many boxes of a size the company owns',
    permission: 'dispatch.write',
    params: sizeParams,
    body: totalInput,
    reply: inventoryItem,
    changes: ['inventory'],
    edits: ({ context, params }) => editedTotal(context, params.size),
    handle: ({ context, params, body }) => setTotal(context, params.size, body.totalCount),
  }),
  route({
    method: 'delete',
    path: '/inventory/:size',
    summary: 'Remove a size of which no box is deployed, with its prices',
    permission: 'dispatch.write',
    params: sizeParams,
    reply: okReply,
    changes: ['inventory', 'prices'],
    edits: ({ context, params }) => editedTotal(context, params.size),
    handle({ context, params }) {
      removeSize(context, params.size);
      return success;
    },
  }),
];
