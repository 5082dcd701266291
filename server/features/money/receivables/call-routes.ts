import { z } from 'zod';
import { blankable, id, idParams, line, okReply, pageQuery } from '#shared/schemas/fields.ts';
import { callNoteInput, callNoteRecord, callRecord } from '#shared/schemas/money/receivables.ts';
import { requireCustomer } from '#server/features/records/customers/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { listCalls } from './call-list.ts';
import { addCallNote, callNotesOf, deleteCallNote, requireCallNote } from './call-notes.ts';

export const callRoutes = [
  route({
    method: 'get',
    path: '/call-list',
    summary: 'The customers who are overdue, worst first, with their contacts, last note and promise',
    permission: 'billing.manage',
    query: pageQuery.extend({ search: blankable(line) }),
    reply: z.array(callRecord),
    handle: (call) => paged(call, listCalls(call.context, call.query.search)),
  }),
  route({
    method: 'get',
    path: '/customers/:id/call-notes',
    summary: 'What a customer said when called about their balance, the latest first',
    permission: 'billing.manage',
    params: idParams,
    query: pageQuery,
    reply: z.array(callNoteRecord),
    handle(call) {
      const { db } = call.context;
      return paged(call, wholeList(callNotesOf(db, [requireCustomer(db, call.params.id).id])));
    },
  }),
  route({
    method: 'post',
    path: '/customers/:id/call-notes',
    summary: 'Note a call, a promise to pay by a day, or both',
    permission: 'billing.manage',
    params: idParams,
    body: callNoteInput,
    reply: callNoteRecord,
    status: 201,
    changes: ['books'],
    handle: ({ context, params, body }) => addCallNote(context, params.id, body),
  }),
  route({
    method: 'delete',
    path: '/customers/:id/call-notes/:noteId',
    summary: 'Delete a call note, and any promise in it',
    permission: 'billing.manage',
    params: idParams.extend({ noteId: id }),
    reply: okReply,
    changes: ['books'],
    edits: ({ context, params }) => requireCallNote(context.db, params.id, params.noteId),
    handle({ context, params }) {
      deleteCallNote(context, params.id, params.noteId);
      return success;
    },
  }),
];
