import { z } from 'zod';
import { idParams, okReply } from '#shared/schemas/fields.ts';
import { newRentPrice, rentChanges, rentInput, rentQuery, rentRecord } from '#shared/schemas/money/rents.ts';
import type { Context } from '#server/context.ts';
import { paged } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { requireRent } from './find-rents.ts';
import { changeRent, changeRentPrice, createRent, removeRent } from './save-rent.ts';
import { listRents, showRent } from './show-rents.ts';

// A rent also changes what the inventory calls overdue.
const changes = ['books', 'inventory'] as const;

const show = (context: Context, id: number) => showRent(context, requireRent(context.db, id));

export const rentRoutes = [
  route({
    method: 'get',
    path: '/rents',
    summary: 'List rents, each with how far it is billed and its next charge',
    permission: 'desk.read',
    query: rentQuery,
    reply: z.array(rentRecord),
    handle: (call) => paged(call, listRents(call.context, call.query)),
  }),
  route({
    method: 'post',
    path: '/rents',
    summary: "Add a rent for one box. While it runs, the site's boxes of its size accrue no extra days",
    permission: 'billing.manage',
    body: rentInput,
    reply: rentRecord,
    status: 201,
    changes: [...changes],
    handle: ({ context, body }) => showRent(context, createRent(context, body)),
  }),
  route({
    method: 'put',
    path: '/rents/:id',
    summary: 'Change the fields that are sent: `until` ends it. Once it is billed, its amount and period are fixed',
    permission: 'billing.manage',
    params: idParams,
    body: rentChanges,
    reply: rentRecord,
    changes: [...changes],
    edits: ({ context, params }) => show(context, params.id),
    handle: ({ context, params, body }) => showRent(context, changeRent(context, params.id, body)),
  }),
  route({
    method: 'post',
    path: '/rents/:id/new-price',
    summary: 'Charge another amount from a day on. The rent ends the day before, and the reply is the one that follows',
    permission: 'billing.manage',
    params: idParams,
    body: newRentPrice,
    reply: rentRecord,
    status: 201,
    changes: [...changes],
    edits: ({ context, params }) => show(context, params.id),
    handle: ({ context, params, body }) => showRent(context, changeRentPrice(context, params.id, body)),
  }),
  route({
    method: 'delete',
    path: '/rents/:id',
    summary: 'Remove a rent of which nothing stands billed',
    permission: 'billing.manage',
    params: idParams,
    reply: okReply,
    changes: [...changes],
    edits: ({ context, params }) => show(context, params.id),
    handle({ context, params }) {
      removeRent(context, params.id);
      return success;
    },
  }),
];
