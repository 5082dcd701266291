import { z } from 'zod';
import { completionInput, photoInput, statusInput } from '#shared/schemas/field-work.ts';
import { pageQuery } from '#shared/schemas/fields.ts';
import { jobRecord } from '#shared/schemas/job-record.ts';
import { jobParams } from '#shared/schemas/jobs.ts';
import { photoRecord } from '#shared/schemas/photos.ts';
import { acceptUpload } from '#server/files/accept-upload.ts';
import { paged } from '#server/http/paging.ts';
import { Reply } from '#server/http/reply.ts';
import { route, type Feature } from '#server/http/route.ts';
import { requireUpload } from '#server/http/uploads.ts';
import { requireJob } from '../jobs/find-job.ts';
import { showJob } from '../jobs/load-jobs.ts';
import { photosOf } from '../photos/find-photos.ts';
import { driverJobs } from './driver-jobs.ts';
import { completeJob, reportPhoto, requireProof, setStatus } from './report-work.ts';

export const fieldWorkFeature: Feature = {
  routes: [
    route({
      method: 'get',
      path: '/jobs/driver',
      summary: "The signed-in driver's open jobs, and those finished in the last seven days",
      permission: 'jobs.read',
      query: pageQuery,
      reply: z.array(jobRecord),
      handle: (call) => paged(call, driverJobs(call.context)),
    }),
    route({
      method: 'patch',
      path: '/jobs/:id/status',
      summary: 'Set the status. A driver may only start a job',
      permission: 'jobs.work',
      params: jobParams,
      body: statusInput,
      reply: jobRecord,
      changes: ['jobs'],
      handle: ({ context, params, body }) => showJob(context, setStatus(context, requireJob(context, params.id), body)),
    }),
    route({
      method: 'post',
      path: '/jobs/:id/upload-photo',
      summary: 'Add a photo',
      permission: 'jobs.work',
      params: jobParams,
      body: photoInput,
      upload: { field: 'photo' },
      reply: photoRecord,
      status: 201,
      changes: ['jobs'],
      prepare: ({ services, uploads }) => acceptUpload(services.folder, requireUpload(uploads, 'photo'), 'photo'),
      handle({ context, params, body }, file) {
        const job = requireJob(context, params.id);
        const id = reportPhoto(context, job, body, file);
        return new Reply({ body: photosOf(context.db, job.id).find((photo) => photo.id === id) });
      },
    }),
    route({
      method: 'post',
      path: '/jobs/:id/complete',
      summary: 'Complete a job, with or without a photo and a weight',
      permission: 'jobs.work',
      params: jobParams,
      body: completionInput,
      reply: jobRecord,
      changes: ['jobs'],
      handle: ({ context, params, body }) =>
        showJob(context, completeJob(context, requireJob(context, params.id), body)),
    }),
    route({
      method: 'patch',
      path: '/jobs/:id/complete',
      summary: 'Complete a job that has a photo, and a weight where its type needs one',
      permission: 'jobs.work',
      params: jobParams,
      body: completionInput,
      reply: jobRecord,
      changes: ['jobs'],
      handle({ context, params, body }) {
        const job = requireJob(context, params.id);
        requireProof(job, body);
        return showJob(context, completeJob(context, job, body));
      },
    }),
  ],
};
