import { z } from 'zod';
import { keptForOffice } from '#shared/schemas/dispatch/conflicts.ts';
import {
  completionInput,
  dryRunInput,
  followUpRecord,
  lateLocationInput,
  photoInput,
  photoRemovalInput,
  scaleTicketInput,
  statusInput,
  undoStartInput,
} from '#shared/schemas/dispatch/field-work.ts';
import { okReply, pageQuery } from '#shared/schemas/fields.ts';
import { jobRecord } from '#shared/schemas/work/jobs/job-record.ts';
import { jobParams } from '#shared/schemas/work/jobs/jobs.ts';
import { photoRecord } from '#shared/schemas/work/photos.ts';
import type { Context } from '#server/context.ts';
import { handOutList, noteWhileReading } from '#server/features/dispatch/stop-news/index.ts';
import { actForDriver } from '#server/features/platform/users/index.ts';
import { requireJob, showJob } from '#server/features/work/jobs/index.ts';
import { photosOf } from '#server/features/work/photos/index.ts';
import { paged } from '#server/http/paging.ts';
import { Reply, success } from '#server/http/reply.ts';
import { route, type Route } from '#server/http/route.ts';
import { acceptUpload } from '#server/http/stored-files.ts';
import { requireUpload } from '#server/http/uploads.ts';
import { driverJobs } from './driver-jobs.ts';
import { describeFollowUp } from './follow-ups.ts';
import { readPhoto, readScaleTicket } from './read-work.ts';
import { receiveLateLocation, receiveWork, type Outcome } from './receive-work.ts';
import { reportCompletion, reportDryRun, reportStatus } from './report-work.ts';
import { refuseWithdrawnPhoto, takeBackPhoto, undoStart } from './take-back.ts';

const fieldWorkRoute = {
  permission: 'jobs.work',
  actAs: actForDriver,
  params: jobParams,
  reply: z.union([jobRecord, keptForOffice]),
  changes: ['jobs', 'conflicts'],
} satisfies Partial<Route>;

function answer(context: Context, outcome: Outcome, noticeKind?: 'dry-run') {
  if ('conflict' in outcome) {
    const { id, jobId, isNew } = outcome.conflict;
    return new Reply({
      status: 202,
      body: { conflictId: id },
      notice: isNew ? { kind: 'conflict', jobId } : undefined,
    });
  }
  const { job, photoId, isNews } = outcome;
  if (photoId) return new Reply({ body: photosOf(context.db, job.id).find((photo) => photo.id === photoId) });
  return new Reply({
    body: showJob(context, job),
    notice: noticeKind && isNews ? { kind: noticeKind, jobId: job.id } : undefined,
  });
}

export const fieldWorkRoutes = [
  route({
    method: 'get',
    path: '/jobs/driver',
    summary:
      "The signed-in driver's open jobs, those finished in the last seven days, and those that lack a scale ticket",
    permission: 'jobs.read',
    query: pageQuery,
    reply: z.array(jobRecord),
    handle(call) {
      const { context, services } = call;
      noteWhileReading(services, () => handOutList(context, context.actor.id));
      return paged(call, driverJobs(context));
    },
  }),
  route({
    ...fieldWorkRoute,
    method: 'patch',
    path: '/jobs/:id/status',
    summary: 'Set the status. A driver may only start a job',
    body: statusInput,
    handle: ({ context, params, body }) => answer(context, reportStatus(context, params.id, body)),
  }),
  route({
    ...fieldWorkRoute,
    method: 'post',
    path: '/jobs/:id/upload-photo',
    summary: 'Add a photo',
    body: photoInput,
    upload: { field: 'photo' },
    reply: z.union([photoRecord, keptForOffice]),
    status: 201,
    prepare: ({ services, uploads }) => acceptUpload(services.folder, requireUpload(uploads, 'photo'), 'photo'),
    handle({ context, params, body }, file) {
      const work = readPhoto(context, body, file);
      refuseWithdrawnPhoto(context, params.id, work);
      return answer(context, receiveWork(context, { jobKey: params.id, origin: body, work }));
    },
  }),
  route({
    ...fieldWorkRoute,
    method: 'post',
    path: '/jobs/:id/complete',
    summary: 'Complete a job, with or without a photo and a weight',
    body: completionInput,
    handle: ({ context, params, body }) => answer(context, reportCompletion(context, params.id, body)),
  }),
  route({
    ...fieldWorkRoute,
    method: 'patch',
    path: '/jobs/:id/complete',
    summary: 'Complete a job that has a photo, and a weight where its type needs one',
    body: completionInput,
    handle: ({ context, params, body }) =>
      answer(context, reportCompletion(context, params.id, body, { needsProof: true })),
  }),
  route({
    ...fieldWorkRoute,
    method: 'post',
    path: '/jobs/:id/dry-run',
    summary: 'Report a trip that could not be done, which books a follow-up job. A driver adds a photo first',
    body: dryRunInput,
    handle: ({ context, params, body }) => answer(context, reportDryRun(context, params.id, body), 'dry-run'),
  }),
  route({
    method: 'get',
    path: '/jobs/:id/follow-up',
    summary: "The follow-up that a job's dry run booked, unless it has been withdrawn",
    permission: 'desk.read',
    params: jobParams,
    reply: followUpRecord,
    handle: ({ context, params }) => describeFollowUp(context.db, requireJob(context, params.id).id),
  }),
  route({
    ...fieldWorkRoute,
    method: 'post',
    path: '/jobs/:id/scale-ticket',
    summary: 'Add the weight of a load that was dumped after its job was completed',
    body: scaleTicketInput,
    handle: ({ context, params, body }) =>
      answer(context, receiveWork(context, { jobKey: params.id, origin: body, work: readScaleTicket(context, body) })),
  }),
  route({
    ...fieldWorkRoute,
    method: 'post',
    path: '/jobs/:id/location',
    summary: 'Add a location that was not yet known when the job was started or completed',
    body: lateLocationInput,
    reply: okReply,
    handle({ context, params, body }) {
      receiveLateLocation(context, params.id, body);
      return success;
    },
  }),
  route({
    ...fieldWorkRoute,
    method: 'post',
    path: '/jobs/:id/undo-start',
    summary: 'Set a job that was started by mistake back to scheduled. Any other job is left as it is',
    body: undoStartInput,
    reply: okReply,
    handle({ context, params, body }) {
      undoStart(context, params.id, body);
      return success;
    },
  }),
  route({
    ...fieldWorkRoute,
    method: 'post',
    path: '/jobs/:id/remove-photo',
    summary: 'Remove the photo that was taken for a step at a time, if the job has it',
    body: photoRemovalInput,
    reply: okReply,
    handle({ context, params, body }) {
      takeBackPhoto(context, params.id, body);
      return success;
    },
  }),
];
