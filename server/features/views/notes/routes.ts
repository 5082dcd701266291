import { z } from 'zod';
import { notesFilter, notesQuery, notesSummary } from '#shared/schemas/views/notes.ts';
import { jobRecord } from '#shared/schemas/work/jobs/job-record.ts';
import { paged } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { listNotedJobs, summariseNotedJobs } from './noted-jobs.ts';

export const noteRoutes = [
  route({
    method: 'get',
    path: '/jobs/notes',
    summary: 'Jobs that carry a note, newest first. The search also reads the notes',
    permission: 'billing.manage',
    query: notesQuery,
    reply: z.array(jobRecord),
    handle: (call) => paged(call, listNotedJobs(call.context, call.query)),
  }),
  route({
    method: 'get',
    path: '/jobs/notes/summary',
    summary: 'Counts over the jobs that carry a note',
    permission: 'billing.manage',
    query: notesFilter,
    reply: notesSummary,
    handle: ({ context, query }) => summariseNotedJobs(context.db, query),
  }),
];
