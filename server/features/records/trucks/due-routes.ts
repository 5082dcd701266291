import { z } from 'zod';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import { doneInput, doneRecord, dueInput, dueRecord } from '#shared/schemas/records/trucks.ts';
import type { Db } from '#server/db/connection.ts';
import { paged } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { addDue, findDue, removeDue, termsOf, updateDue } from './dues.ts';
import { requireTruck } from './find-trucks.ts';
import { doneList, markDone, undoDone } from './mark-done.ts';
import { showDue } from './show-trucks.ts';

function openTerms(db: Db, id: number) {
  const due = findDue(db, id);
  return due?.doneDay === null ? termsOf(due) : undefined;
}

export const dueRoutes = [
  route({
    method: 'post',
    path: '/trucks/:id/dues',
    summary: 'Add something that falls due on a day, at some miles, or at whichever comes first',
    permission: 'dispatch.write',
    params: idParams,
    body: dueInput,
    reply: dueRecord,
    status: 201,
    changes: ['trucks'],
    handle: ({ context, params, body }) => showDue(context, addDue(context, params.id, body)),
  }),
  route({
    method: 'get',
    path: '/trucks/:id/done',
    summary: 'What has been done for a truck, the latest first',
    permission: 'desk.read',
    params: idParams,
    query: pageQuery,
    reply: z.array(doneRecord),
    handle: (call) => paged(call, doneList(call.context.db, requireTruck(call.context.db, call.params.id).id)),
  }),
  route({
    method: 'patch',
    path: '/truck-dues/:id',
    summary: 'Change the fields that are sent',
    permission: 'dispatch.write',
    params: idParams,
    body: dueInput.partial(),
    reply: dueRecord,
    changes: ['trucks'],
    edits: ({ context, params }) => openTerms(context.db, params.id),
    handle: ({ context, params, body }) => showDue(context, updateDue(context, params.id, body)),
  }),
  route({
    method: 'delete',
    path: '/truck-dues/:id',
    summary: 'Remove a due date. The times that it was done stay on record',
    permission: 'dispatch.write',
    params: idParams,
    reply: okReply,
    changes: ['trucks'],
    edits: ({ context, params }) => openTerms(context.db, params.id),
    handle({ context, params }) {
      removeDue(context, params.id);
      return success;
    },
  }),
  route({
    method: 'post',
    path: '/truck-dues/:id/done',
    summary: 'Record that it was done, and set the next if it repeats',
    permission: 'dispatch.write',
    params: idParams,
    body: doneInput,
    reply: z.object({ next: dueRecord.nullable() }),
    changes: ['trucks'],
    handle({ context, params, body }) {
      const next = markDone(context, params.id, body);
      return { next: next ? showDue(context, next) : null };
    },
  }),
  route({
    method: 'post',
    path: '/truck-dues/:id/undo',
    summary: 'Take back Done, with the next one that it set',
    permission: 'dispatch.write',
    params: idParams,
    reply: okReply,
    changes: ['trucks'],
    handle({ context, params }) {
      undoDone(context, params.id);
      return success;
    },
  }),
];
