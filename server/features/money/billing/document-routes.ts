import { z } from 'zod';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import { documentRecord } from '#shared/schemas/money/billing/billing.ts';
import { jobParams } from '#shared/schemas/work/jobs/jobs.ts';
import { requireJob } from '#server/features/work/jobs/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { storedFileReply } from '#server/http/stored-files.ts';
import { documentsOf, removeDocument, requireDocument } from './documents.ts';

export const documentRoutes = [
  route({
    method: 'get',
    path: '/jobs/:id/documents',
    summary: "A job's reconciliation documents",
    permission: 'billing.manage',
    params: jobParams,
    query: pageQuery,
    reply: z.array(documentRecord),
    handle: (call) => paged(call, wholeList(documentsOf(call.context.db, requireJob(call.context, call.params.id)))),
  }),
  route({
    method: 'get',
    path: '/documents/:id',
    summary: 'A reconciliation document as it was sent: PDF, PNG or JPEG',
    permission: 'billing.manage',
    params: idParams,
    reply: '*/*',
    perform: ({ context, params, services }) =>
      storedFileReply(services.folder, requireDocument(context, params.id), 'full'),
  }),
  route({
    method: 'delete',
    path: '/documents/:id',
    summary: 'Take a document off a job that was reopened',
    permission: 'billing.manage',
    params: idParams,
    reply: okReply,
    changes: ['jobs'],
    handle({ context, params }) {
      removeDocument(context, params.id);
      return success;
    },
  }),
];
