import { z } from 'zod';
import { okReply, pageQuery } from '#shared/schemas/fields.ts';
import {
  cureInput,
  yardCountInput,
  yardCountParams,
  yardCountRecord,
  yardCountResult,
} from '#shared/schemas/work/yard-counts.ts';
import { actForDriver } from '#server/features/platform/users/index.ts';
import { paged } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { cureFinding } from './cure.ts';
import { saveCount } from './save-count.ts';
import { listCounts, requireCount, showCount } from './show-counts.ts';

export const yardCountRoutes = [
  route({
    method: 'get',
    path: '/yard-counts',
    summary: 'The counts of the yard, the latest first',
    permission: 'dispatch.write',
    query: pageQuery,
    reply: z.array(yardCountRecord),
    handle: (call) => paged(call, listCounts(call.context.db)),
  }),
  route({
    method: 'post',
    path: '/yard-counts',
    summary: 'Report the boxes seen on a walk of the yard',
    permission: 'jobs.work',
    actAs: actForDriver,
    body: yardCountInput,
    reply: yardCountRecord.pick({ uuid: true }),
    status: 201,
    changes: ['inventory'],
    handle: ({ context, body }) => ({ uuid: saveCount(context, body).uuid }),
  }),
  route({
    method: 'get',
    path: '/yard-counts/:uuid',
    summary: 'A count, with the boxes that it missed and those that it did not expect. A driver gets only their own',
    permission: 'jobs.work',
    params: yardCountParams,
    reply: yardCountResult,
    handle: ({ context, params }) => showCount(context, params.uuid),
  }),
  route({
    method: 'post',
    path: '/yard-counts/:uuid/cures',
    summary: 'Put right one box that a count missed or did not expect',
    permission: 'dispatch.write',
    params: yardCountParams,
    body: cureInput,
    reply: okReply,
    changes: ['inventory', 'jobs'],
    handle({ context, params, body }) {
      cureFinding(context, requireCount(context, params.uuid).row, body);
      return success;
    },
  }),
];
