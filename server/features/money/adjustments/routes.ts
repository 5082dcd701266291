import { z } from 'zod';
import { blankable, id, idParams, okReply, pageQuery, poundsAsLbs } from '#shared/schemas/fields.ts';
import { adjustmentInput, adjustmentRecord, adjustmentSource, lateWeight } from '#shared/schemas/money/adjustments.ts';
import { jobParams } from '#shared/schemas/work/jobs/jobs.ts';
import { paged } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { storedFileReply } from '#server/http/stored-files.ts';
import { adjustJob, previewAdjustment } from './adjust-job.ts';
import { dismissLateWeight, listLateWeights, requireLatePhoto } from './late-weights.ts';

export const adjustmentRoutes = [
  route({
    method: 'get',
    path: '/jobs/:id/adjustments/preview',
    summary: 'What a weight, a late extra or late work would change on the bill of a job that is in the books',
    permission: 'billing.manage',
    params: jobParams,
    query: adjustmentSource,
    reply: adjustmentRecord,
    handle: ({ context, params, query }) => previewAdjustment(context, params.id, query),
  }),
  route({
    method: 'post',
    path: '/jobs/:id/adjustments',
    summary: 'Put a weight, a late extra or the weight of late work on a job in the books, and bill the difference',
    permission: 'billing.manage',
    params: jobParams,
    body: adjustmentInput,
    reply: adjustmentRecord,
    changes: ['jobs', 'conflicts'],
    handle: ({ context, params, body }) => adjustJob(context, params.id, body),
  }),
  route({
    method: 'get',
    path: '/adjustments/late-weights',
    summary: "Drivers' weights that came after their jobs were in the books, oldest first, each with its difference",
    permission: 'billing.manage',
    query: pageQuery.extend({ jobId: blankable(id) }),
    reply: z.array(lateWeight),
    handle: (call) => paged(call, listLateWeights(call.context, call.query.jobId)),
  }),
  route({
    method: 'post',
    path: '/adjustments/late-weights/:id/dismiss',
    summary: "Dismiss a late scale ticket, by its conflict's id. The job keeps its weight and its bill",
    permission: 'billing.manage',
    params: idParams,
    body: z.object({ weightLbs: poundsAsLbs }),
    reply: okReply,
    changes: ['jobs', 'conflicts'],
    handle({ context, params, body }) {
      dismissLateWeight(context, params.id, body.weightLbs);
      return success;
    },
  }),
  route({
    method: 'get',
    path: '/adjustments/late-weights/photos/:id',
    summary: 'The photo of a scale ticket that waits with a late weight',
    permission: 'billing.manage',
    params: idParams,
    reply: 'image/*',
    perform: ({ context, params, services }) =>
      storedFileReply(services.folder, requireLatePhoto(context.db, params.id), 'full'),
  }),
];
