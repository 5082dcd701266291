import { z } from 'zod';
import { AppError } from '#shared/errors.ts';
import { keptForOffice } from '#shared/schemas/dispatch/conflicts.ts';
import { dumpInput, ticketPhotoInput, yardDumpRecord, yardDumpsQuery } from '#shared/schemas/dispatch/yard-dumps.ts';
import { okReply } from '#shared/schemas/fields.ts';
import { jobParams } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import { readTicket } from '#server/features/dispatch/field-work/index.ts';
import { actForDriver } from '#server/features/platform/users/index.ts';
import { requireJob, whenItHappened } from '#server/features/work/jobs/index.ts';
import { Reply, success } from '#server/http/reply.ts';
import { route, type Route } from '#server/http/route.ts';
import { acceptUpload } from '#server/http/stored-files.ts';
import { requireUpload } from '#server/http/uploads.ts';
import { undoDump } from './desk-actions.ts';
import { receiveDump } from './receive-dump.ts';
import { showYardDump, waitingYardDumps, yardDumpsOn } from './show-dumps.ts';

/** The reply holds nothing of the job, which its driver may not see. */
const reportRoute = {
  permission: 'jobs.work',
  actAs: actForDriver,
  params: jobParams,
  reply: z.union([okReply, keptForOffice]),
  changes: ['jobs', 'conflicts'],
} satisfies Partial<Route>;

const whenAndWhere = (context: Context, input: z.infer<typeof ticketPhotoInput>) => ({
  at: whenItHappened(context, input.occurredAt),
  gpsLocation: input.gpsLocation ?? null,
});

function answer(conflict: ReturnType<typeof receiveDump>) {
  if (!conflict) return success;
  const { id, jobId, isNew } = conflict;
  return new Reply({ status: 202, body: { conflictId: id }, notice: isNew ? { kind: 'conflict', jobId } : undefined });
}

export const yardDumpRoutes = [
  route({
    method: 'get',
    path: '/yard-dumps',
    summary: "The loads that wait in the yard, or the yard dumps of a day's board",
    permission: 'desk.read',
    query: yardDumpsQuery,
    reply: z.array(yardDumpRecord),
    handle: ({ context, query }) => (query.date ? yardDumpsOn(context, query.date) : waitingYardDumps(context.db)),
  }),
  route({
    method: 'get',
    path: '/yard-dumps/:id',
    summary: 'The yard dump of a job, by the id or uuid of that job',
    permission: 'desk.read',
    params: jobParams,
    reply: yardDumpRecord,
    handle({ context, params }) {
      const dump = showYardDump(context.db, requireJob(context, params.id).id);
      if (!dump) throw new AppError('not_found');
      return dump;
    },
  }),
  route({
    ...reportRoute,
    method: 'post',
    path: '/yard-dumps/:id/dump',
    summary: 'Report that a load from the yard was dumped. Its ticket goes to the job that hauled it, now or later',
    body: dumpInput,
    handle({ context, params, body }) {
      const ticket = { kind: 'scale-ticket' as const, ...whenAndWhere(context, body), ...readTicket(context, body) };
      return answer(receiveDump(context, params.id, body, ticket));
    },
  }),
  route({
    ...reportRoute,
    method: 'post',
    path: '/yard-dumps/:id/photo',
    summary: "Add the photo of a yard dump's ticket to the job that hauled the load",
    body: ticketPhotoInput,
    upload: { field: 'photo' },
    prepare: ({ services, uploads }) => acceptUpload(services.folder, requireUpload(uploads, 'photo'), 'photo'),
    handle({ context, params, body }, file) {
      const photo = { kind: 'photo' as const, step: 'scale-ticket', file, ...whenAndWhere(context, body) };
      return answer(receiveDump(context, params.id, body, photo));
    },
  }),
  route({
    method: 'post',
    path: '/yard-dumps/:id/undo-dump',
    summary: 'Put a load that was wrongly recorded as dumped back in the yard, and take its ticket off the job',
    permission: 'dispatch.write',
    params: jobParams,
    reply: okReply,
    changes: ['jobs'],
    handle({ context, params }) {
      undoDump(context, params.id);
      return success;
    },
  }),
];
