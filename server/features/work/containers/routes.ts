import { z } from 'zod';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import {
  containerChanges,
  containerInput,
  containerQuery,
  containerRecord,
  moveInput,
  moveParams,
  moveRecord,
  rangeInput,
  rangeReply,
} from '#shared/schemas/work/containers.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { listContainers, showContainer } from './find-containers.ts';
import { moveAtDesk, takeBackMove } from './hand-moves.ts';
import { movesOf } from './history.ts';
import { addContainer, addRange, deleteContainer, editedContainer, updateContainer } from './save-container.ts';

// A change names `jobs` as well as the inventory, because an open job shows the numbers at its site.
export const containerRoutes = [
  route({
    method: 'get',
    path: '/containers',
    summary: 'The numbered boxes and where each is, in the order of their numbers',
    permission: 'desk.read',
    query: containerQuery,
    reply: z.array(containerRecord),
    handle: (call) => paged(call, wholeList(listContainers(call.context.db, call.query))),
  }),
  route({
    method: 'post',
    path: '/containers',
    summary: 'Add a numbered box',
    permission: 'dispatch.write',
    body: containerInput,
    reply: containerRecord,
    status: 201,
    changes: ['jobs', 'menu'],
    handle: ({ context, body }) => addContainer(context, body),
  }),
  route({
    method: 'post',
    path: '/containers/range',
    summary: 'Add a run of numbers. Those that exist are left as they are',
    permission: 'dispatch.write',
    body: rangeInput,
    reply: rangeReply,
    status: 201,
    changes: ['jobs', 'menu'],
    handle: ({ context, body }) => addRange(context, body),
  }),
  route({
    method: 'get',
    path: '/containers/:id',
    summary: 'One numbered box',
    permission: 'desk.read',
    params: idParams,
    reply: containerRecord,
    handle: ({ context, params }) => showContainer(context.db, params.id),
  }),
  route({
    method: 'patch',
    path: '/containers/:id',
    summary: 'Renumber a box, or change its size or notes. Its history stays with it',
    permission: 'dispatch.write',
    params: idParams,
    body: containerChanges,
    reply: containerRecord,
    changes: ['jobs'],
    edits: ({ context, params }) => editedContainer(context.db, params.id),
    handle: ({ context, params, body }) => updateContainer(context, params.id, body),
  }),
  route({
    method: 'delete',
    path: '/containers/:id',
    summary: 'Delete a box that was added by mistake. Jobs keep its number as typed',
    permission: 'dispatch.write',
    params: idParams,
    reply: okReply,
    changes: ['jobs', 'menu'],
    edits: ({ context, params }) => editedContainer(context.db, params.id),
    handle({ context, params }) {
      deleteContainer(context, params.id);
      return success;
    },
  }),
  route({
    method: 'get',
    path: '/containers/:id/moves',
    summary: 'Everywhere a box has been, the latest first',
    permission: 'desk.read',
    params: idParams,
    query: pageQuery,
    reply: z.array(moveRecord),
    handle: (call) => paged(call, wholeList(movesOf(call.context.db, call.params.id))),
  }),
  route({
    method: 'post',
    path: '/containers/:id/moves',
    summary: 'Move a box by hand: to the yard, a site or repair, or retire it',
    permission: 'dispatch.write',
    params: idParams,
    body: moveInput,
    reply: containerRecord,
    status: 201,
    changes: ['jobs'],
    handle: ({ context, params, body }) => moveAtDesk(context, params.id, body),
  }),
  route({
    method: 'delete',
    path: '/containers/:id/moves/:moveId',
    summary: 'Take back a move that was made by hand',
    permission: 'dispatch.write',
    params: moveParams,
    reply: containerRecord,
    changes: ['jobs'],
    handle: ({ context, params }) => takeBackMove(context, params.id, params.moveId),
  }),
];
