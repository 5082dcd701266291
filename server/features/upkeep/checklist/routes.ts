import { okReply } from '#shared/schemas/fields.ts';
import { checklistRecord } from '#shared/schemas/upkeep/checklist.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { hideChecklist, readChecklist } from './checklist.ts';

export const checklistRoutes = [
  route({
    method: 'get',
    path: '/checklist',
    summary: 'Which of the first steps of a new company are done',
    permission: 'admin.manage',
    reply: checklistRecord,
    handle: ({ context }) => readChecklist(context.db),
  }),
  route({
    method: 'delete',
    path: '/checklist',
    summary: 'Hide the getting-started checklist',
    permission: 'admin.manage',
    reply: okReply,
    changes: ['settings'],
    handle({ context }) {
      hideChecklist(context.db);
      return success;
    },
  }),
];
