import { z } from 'zod';
import { missedDatesRecord, seriesPreviewInput, seriesPreviewRecord } from '#shared/schemas/dispatch/series.ts';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import { jobParams } from '#shared/schemas/work/jobs/jobs.ts';
import { requireJob } from '#server/features/work/jobs/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { stopSeries } from './end-series.ts';
import { previewSeries } from './preview-series.ts';
import { dismissMissedDates, listMissedDates } from './store-series.ts';

export const seriesRoutes = [
  route({
    method: 'post',
    path: '/jobs/:id/stop-series',
    summary: 'Cancel a recurring job and the later ones of its series, and make no more',
    permission: 'dispatch.write',
    params: jobParams,
    reply: z.object({ cancelled: z.int() }),
    changes: ['jobs'],
    handle: ({ context, params }) => stopSeries(context, requireJob(context, params.id)),
  }),
  route({
    method: 'post',
    path: '/jobs/:id/series-preview',
    summary: 'The days of the later visits of a series, were this job and later ones so changed. Nothing is saved',
    permission: 'dispatch.write',
    params: jobParams,
    body: seriesPreviewInput,
    reply: seriesPreviewRecord,
    handle: ({ context, params, body }) => previewSeries(context, requireJob(context, params.id), body),
  }),
  route({
    method: 'get',
    path: '/series/missed',
    summary: 'Dates of recurring jobs that went by while Hauldesk was not running',
    permission: 'desk.read',
    query: pageQuery,
    reply: z.array(missedDatesRecord),
    handle: (call) => paged(call, wholeList(listMissedDates(call.context))),
  }),
  route({
    method: 'delete',
    path: '/series/:id/missed',
    summary: "Dismiss the report of a series' missed dates",
    permission: 'dispatch.write',
    params: idParams,
    reply: okReply,
    changes: ['jobs'],
    handle: ({ context, params }) => {
      dismissMissedDates(context, params.id);
      return success;
    },
  }),
];
