import { z } from 'zod';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import {
  extraCorrection,
  extraInput,
  extraParams,
  extraRecord,
  lateExtraChoices,
  lateExtraRecord,
  ownExtraChange,
} from '#shared/schemas/money/extras.ts';
import { jobRecord } from '#shared/schemas/work/jobs/job-record.ts';
import { jobParams } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import { actForDriver } from '#server/features/platform/users/index.ts';
import { canSeeJob, requireJob, showJob } from '#server/features/work/jobs/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { Reply, success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { acceptUpload } from '#server/http/stored-files.ts';
import { acceptLateExtra, findWaiting, waiveLateExtra } from './late-extras.ts';
import { addExtra, changeOwnExtra, correctExtra, type Outcome } from './receive-extra.ts';
import { listExtras, listLateExtras } from './show-extras.ts';

const noticeOf = ({ job, isLate }: Outcome) =>
  isLate ? ({ kind: 'late-extra', jobId: job && !job.deletedAt ? job.id : null } as const) : undefined;

const showExtra = ({ context, params }: { context: Context; params: z.infer<typeof extraParams> }) =>
  listExtras(context.db, requireJob(context, params.id).id).find(({ id }) => id === params.extraId);

/** A driver may correct the quantity while the clerk is deciding. */
function waitingQuantity({ context, params }: { context: Context; params: { id: number } }) {
  const late = findWaiting(context.db, params.id);
  return late && { quantity: late.quantity };
}

export const extraRoutes = [
  route({
    method: 'get',
    path: '/jobs/:id/extras',
    summary: "The extras on a job's bill, and who added each",
    permission: 'desk.read',
    params: jobParams,
    query: pageQuery,
    reply: z.array(extraRecord),
    handle: (call) => paged(call, wholeList(listExtras(call.context.db, requireJob(call.context, call.params.id).id))),
  }),
  route({
    method: 'post',
    path: '/jobs/:id/extras',
    summary:
      'Add a fee to a job, with or without a photo. If the job is billed, cancelled or gone, it waits for the office',
    permission: 'jobs.read',
    actAs: actForDriver,
    params: jobParams,
    body: extraInput,
    upload: { field: 'photo' },
    reply: z.union([jobRecord, okReply]),
    status: 201,
    changes: ['jobs'],
    prepare: async ({ services, uploads: [photo] }) => photo && acceptUpload(services.folder, photo, 'photo'),
    handle({ context, params, body }, photo) {
      const outcome = addExtra(context, params.id, body, photo);
      const [{ job }, notice] = [outcome, noticeOf(outcome)];
      if (job && canSeeJob(context.actor, job)) return new Reply({ body: showJob(context, job), notice });
      return new Reply({ status: 202, body: success, notice });
    },
  }),
  route({
    method: 'post',
    path: '/jobs/:id/change-extra',
    summary: "Set the quantity of one's own extra; 0 takes it back. If the job is billed, it waits for the office",
    permission: 'jobs.work',
    actAs: actForDriver,
    params: jobParams,
    body: ownExtraChange,
    reply: okReply,
    changes: ['jobs'],
    handle: ({ context, params, body }) =>
      new Reply({ body: success, notice: noticeOf(changeOwnExtra(context, params.id, body)) }),
  }),
  route({
    method: 'put',
    path: '/jobs/:id/extras/:extraId',
    summary: 'Change the quantity of an extra on a job that is not billed',
    permission: 'desk.read',
    params: extraParams,
    body: extraCorrection,
    reply: jobRecord,
    changes: ['jobs'],
    edits: showExtra,
    handle: ({ context, params, body }) =>
      showJob(context, correctExtra(context, params.id, params.extraId, body.quantity)),
  }),
  route({
    method: 'delete',
    path: '/jobs/:id/extras/:extraId',
    summary: 'Take an extra off a job that is not billed',
    permission: 'desk.read',
    params: extraParams,
    reply: jobRecord,
    changes: ['jobs'],
    edits: showExtra,
    handle: ({ context, params }) => showJob(context, correctExtra(context, params.id, params.extraId, 0)),
  }),
  route({
    method: 'get',
    path: '/late-extras',
    summary: 'The extras that wait for the office, oldest first. Reopening a job puts its own on its bill',
    permission: 'billing.manage',
    query: pageQuery,
    reply: z.array(lateExtraRecord),
    handle: (call) => paged(call, listLateExtras(call.context)),
  }),
  route({
    method: 'post',
    path: '/late-extras/:id/accept',
    summary: 'Put a late extra on a job that is not billed yet',
    permission: 'billing.manage',
    params: idParams,
    body: lateExtraChoices,
    reply: jobRecord,
    changes: ['jobs'],
    edits: waitingQuantity,
    handle: ({ context, params, body }) => showJob(context, acceptLateExtra(context, params.id, body)),
  }),
  route({
    method: 'post',
    path: '/late-extras/:id/waive',
    summary: "Let a late extra go, and leave its job's bill as it is",
    permission: 'billing.manage',
    params: idParams,
    reply: okReply,
    changes: ['jobs'],
    edits: waitingQuantity,
    handle({ context, params }) {
      waiveLateExtra(context, params.id);
      return success;
    },
  }),
];
