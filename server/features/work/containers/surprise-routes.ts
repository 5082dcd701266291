import { z } from 'zod';
import { okReply } from '#shared/schemas/fields.ts';
import { cureInput, dismissalInput, surpriseQuery, surpriseRecord } from '#shared/schemas/work/containers.ts';
import { paged } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { cureSurprise, dismissSurprise } from './cures.ts';
import { listSurprises } from './list-surprises.ts';

export const surpriseRoutes = [
  route({
    method: 'get',
    path: '/container-surprises',
    summary: 'What does not add up about numbered boxes, the latest first, each with its cure',
    permission: 'desk.read',
    query: surpriseQuery,
    reply: z.array(surpriseRecord),
    handle: (call) => paged(call, listSurprises(call.context.db, call.query)),
  }),
  route({
    method: 'post',
    path: '/container-surprises/cure',
    summary: "Do what a surprise's cure says",
    permission: 'dispatch.write',
    body: cureInput,
    reply: okReply,
    changes: ['jobs', 'menu'],
    handle({ context, body }) {
      cureSurprise(context, body);
      return success;
    },
  }),
  route({
    method: 'post',
    path: '/container-surprises/dismiss',
    summary: 'Take a surprise off the list, and change nothing else',
    permission: 'dispatch.write',
    body: dismissalInput,
    reply: okReply,
    changes: ['inventory'],
    handle({ context, body }) {
      dismissSurprise(context, body.key);
      return success;
    },
  }),
];
