import { loadPreview, loadRecord, reclassifyInput } from '#shared/schemas/money/loads.ts';
import { jobParams } from '#shared/schemas/work/jobs/jobs.ts';
import { requireJob } from '#server/features/work/jobs/index.ts';
import { route } from '#server/http/route.ts';
import { previewLoad } from './preview.ts';
import { reclassifyLoad, showLoad } from './reclassify.ts';

export const loadRoutes = [
  route({
    method: 'get',
    path: '/jobs/:id/load',
    summary: "What a job's load was booked as, and what it can be reclassified as",
    permission: 'billing.manage',
    params: jobParams,
    reply: loadRecord,
    handle: ({ context, params }) => showLoad(context, requireJob(context, params.id)),
  }),
  route({
    method: 'put',
    path: '/jobs/:id/load',
    summary: 'Reclassify a load as another material, or take that back',
    permission: 'billing.manage',
    params: jobParams,
    body: reclassifyInput,
    reply: loadRecord,
    changes: ['jobs'],
    edits: ({ context, params }) => showLoad(context, requireJob(context, params.id)),
    handle: ({ context, params, body }) => showLoad(context, reclassifyLoad(context, params.id, body)),
  }),
  route({
    method: 'post',
    path: '/jobs/:id/load/preview',
    summary: "What reclassifying a load would do to the job's bill and dump cost. Nothing is saved",
    permission: 'billing.manage',
    params: jobParams,
    body: reclassifyInput,
    reply: loadPreview,
    handle: ({ context, params, body }) => previewLoad(context, params.id, body),
  }),
];
