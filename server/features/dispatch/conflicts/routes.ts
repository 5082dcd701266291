import { z } from 'zod';
import {
  acceptChoices,
  acceptEffects,
  acceptInput,
  conflictRecord,
  conflictsQuery,
  dismissInput,
  jobReports,
  lateWorkMark,
} from '#shared/schemas/dispatch/conflicts.ts';
import { collectionInput } from '#shared/schemas/dispatch/field-work.ts';
import { idParams, pageQuery } from '#shared/schemas/fields.ts';
import { jobParams } from '#shared/schemas/work/jobs/jobs.ts';
import { correctCollection } from '#server/features/dispatch/field-work/index.ts';
import { requireJob } from '#server/features/work/jobs/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { storedFileReply } from '#server/http/stored-files.ts';
import { listConflicts, requireConflictPhoto } from './find-conflicts.ts';
import { jobsWithLateWork } from './late-work.ts';
import { acceptConflict, dismissConflict, previewAccepting } from './settle-conflict.ts';
import { showJobReports } from './show-reports.ts';

const photoRoute = <Path extends string>(path: Path, size: 'full' | 'thumbnail', summary: string) =>
  route({
    method: 'get',
    path,
    summary,
    permission: 'dispatch.write',
    params: idParams,
    reply: 'image/*',
    perform: ({ context, params, services }) =>
      storedFileReply(services.folder, requireConflictPhoto(context.db, params.id), size),
  });

export const conflictRoutes = [
  route({
    method: 'get',
    path: '/conflicts',
    summary: "Drivers' work that arrived after its job had changed: the open ones, unless `status` says otherwise",
    permission: 'dispatch.write',
    query: conflictsQuery,
    reply: z.array(conflictRecord),
    handle: (call) => paged(call, listConflicts(call.context.db, call.query.status)),
  }),
  route({
    method: 'get',
    path: '/conflicts/:id/preview',
    summary: 'What accepting would change, or the error that it would give',
    permission: 'dispatch.write',
    params: idParams,
    query: acceptChoices,
    reply: acceptEffects,
    handle: ({ context, params, query }) => previewAccepting(context, params.id, query),
  }),
  route({
    method: 'post',
    path: '/conflicts/:id/accept',
    summary: "Put the driver's work on the job",
    permission: 'dispatch.write',
    params: idParams,
    body: acceptInput,
    reply: conflictRecord,
    // The address that the driver was told may become one of the customer's sites.
    changes: ['conflicts', 'jobs', 'customers'],
    handle: ({ context, params, body }) => acceptConflict(context, params.id, body),
  }),
  route({
    method: 'post',
    path: '/conflicts/:id/dismiss',
    summary: 'Leave the job as it is',
    permission: 'dispatch.write',
    params: idParams,
    body: dismissInput,
    reply: conflictRecord,
    changes: ['conflicts', 'jobs'],
    handle: ({ context, params, body }) => dismissConflict(context, params.id, body),
  }),
  route({
    method: 'get',
    path: '/jobs/late-work',
    summary: 'The jobs on which late work waits, and whose it is',
    permission: 'desk.read',
    query: pageQuery,
    reply: z.array(lateWorkMark),
    handle: (call) => paged(call, wholeList(jobsWithLateWork(call.context.db))),
  }),
  route({
    method: 'get',
    path: '/jobs/:id/reports',
    summary: 'Every report on a job with its author, and every amount collected on it',
    permission: 'desk.read',
    params: jobParams,
    reply: jobReports,
    handle: ({ context, params }) => showJobReports(context.db, requireJob(context, params.id)),
  }),
  route({
    method: 'post',
    path: '/jobs/:id/collections',
    summary: 'Correct a collected amount, which reverses and replaces it, or enter one that is missing',
    permission: 'weights.correct',
    params: jobParams,
    body: collectionInput,
    reply: jobReports,
    status: 201,
    changes: ['jobs'],
    handle({ context, params, body }) {
      correctCollection(context, params.id, body);
      return showJobReports(context.db, requireJob(context, params.id));
    },
  }),
  photoRoute('/conflicts/photos/:id', 'full', 'A photo kept in a conflict'),
  photoRoute('/conflicts/photos/:id/thumbnail', 'thumbnail', "That photo's thumbnail"),
];
