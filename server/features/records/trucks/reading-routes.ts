import { z } from 'zod';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import { readingInput, readingRecord } from '#shared/schemas/records/trucks.ts';
import { paged } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { requireTruck } from './find-trucks.ts';
import { addDeskReading, correctReading, removeReading } from './odometer.ts';
import { readingList, showReading } from './show-trucks.ts';

export const readingRoutes = [
  route({
    method: 'get',
    path: '/trucks/:id/readings',
    summary: "A truck's odometer readings, the latest first",
    permission: 'desk.read',
    params: idParams,
    query: pageQuery,
    reply: z.array(readingRecord),
    handle: (call) => paged(call, readingList(call.context.db, requireTruck(call.context.db, call.params.id).id)),
  }),
  route({
    method: 'post',
    path: '/trucks/:id/readings',
    summary: 'Say what the odometer reads now. Miles that do not fit give 409 until they are confirmed',
    permission: 'dispatch.write',
    params: idParams,
    body: readingInput,
    reply: okReply,
    status: 201,
    changes: ['trucks'],
    handle({ context, params, body }) {
      addDeskReading(context, params.id, body, context.now.toISOString());
      return success;
    },
  }),
  route({
    method: 'put',
    path: '/odometer-readings/:id',
    summary: 'Correct a reading, or confirm it with the same miles',
    permission: 'dispatch.write',
    params: idParams,
    body: readingInput,
    reply: okReply,
    changes: ['trucks'],
    edits: ({ context, params }) => showReading(context.db, params.id),
    handle({ context, params, body }) {
      correctReading(context, params.id, body);
      return success;
    },
  }),
  route({
    method: 'delete',
    path: '/odometer-readings/:id',
    summary: 'Remove a reading',
    permission: 'dispatch.write',
    params: idParams,
    reply: okReply,
    changes: ['trucks'],
    edits: ({ context, params }) => showReading(context.db, params.id),
    handle({ context, params }) {
      removeReading(context, params.id);
      return success;
    },
  }),
];
