import { z } from 'zod';
import { acceptInput, conflictRecord, conflictsQuery } from '#shared/schemas/dispatch/conflicts.ts';
import { idParams } from '#shared/schemas/fields.ts';
import { paged } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { storedFileReply } from '#server/http/stored-files.ts';
import { listConflicts, requireConflictPhoto } from './find-conflicts.ts';
import { acceptConflict, dismissConflict } from './settle-conflict.ts';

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
    method: 'post',
    path: '/conflicts/:id/accept',
    summary: "Put the driver's work on the job",
    permission: 'dispatch.write',
    params: idParams,
    body: acceptInput,
    reply: conflictRecord,
    changes: ['conflicts', 'jobs'],
    handle: ({ context, params, body }) => acceptConflict(context, params.id, body.jobId),
  }),
  route({
    method: 'post',
    path: '/conflicts/:id/dismiss',
    summary: 'Leave the job as it is',
    permission: 'dispatch.write',
    params: idParams,
    reply: conflictRecord,
    changes: ['conflicts', 'jobs'],
    handle: ({ context, params }) => dismissConflict(context, params.id),
  }),
  photoRoute('/conflicts/photos/:id', 'full', 'A photo kept in a conflict'),
  photoRoute('/conflicts/photos/:id/thumbnail', 'thumbnail', "That photo's thumbnail"),
];
