import { z } from 'zod';
import { idParams, pageQuery } from '#shared/schemas/fields.ts';
import { jobRecord } from '#shared/schemas/work/jobs/job-record.ts';
import {
  bulkDeleteInput,
  expectedBox,
  expectedBoxesQuery,
  jobChanges,
  jobInput,
  jobParams,
  jobQuery,
  recentJobsQuery,
  similarJobsQuery,
} from '#shared/schemas/work/jobs/jobs.ts';
import { eventRecord } from '#shared/schemas/work/jobs/timeline.ts';
import { requireCustomer } from '#server/features/records/customers/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { createJob, updateJob } from './booking.ts';
import { listExpectedBoxes } from './expected-boxes.ts';
import { requireJob } from './find-job.ts';
import { listJobs, recentlyCompleted, similarJobs } from './list-jobs.ts';
import { showJob } from './load-jobs.ts';
import { deleteJobs } from './store-job.ts';
import { jobTimeline } from './timeline.ts';

export const jobRoutes = [
  route({
    method: 'get',
    path: '/jobs',
    summary: 'List, filter and search jobs',
    permission: 'jobs.read',
    query: jobQuery,
    reply: z.array(jobRecord),
    handle: (call) => paged(call, listJobs(call.context, call.query)),
  }),
  route({
    method: 'get',
    path: '/jobs/recently-completed',
    summary: 'The ten jobs that were completed last',
    permission: 'desk.read',
    query: recentJobsQuery,
    reply: z.array(jobRecord),
    handle: ({ context, query }) => recentlyCompleted(context, query.driverId),
  }),
  route({
    method: 'get',
    path: '/jobs/similar',
    summary: 'Jobs that a booking would likely duplicate',
    permission: 'desk.read',
    query: similarJobsQuery,
    reply: z.array(jobRecord),
    handle: ({ context, query }) => similarJobs(context, query),
  }),
  route({
    method: 'get',
    path: '/jobs/expected-boxes',
    summary: 'The boxes that a booking would find on its site once the jobs before it are done, oldest first',
    permission: 'desk.read',
    query: expectedBoxesQuery,
    reply: z.array(expectedBox),
    handle: ({ context, query }) => listExpectedBoxes(context, query),
  }),
  route({
    method: 'get',
    path: '/jobs/:id/events',
    summary: "A job's timeline, oldest first: who changed what, and when",
    permission: 'jobs.read',
    params: jobParams,
    query: pageQuery,
    reply: z.array(eventRecord),
    handle: (call) => paged(call, wholeList(jobTimeline(call.context, call.params.id))),
  }),
  route({
    method: 'get',
    path: '/jobs/:id',
    summary: 'One job, with its photos',
    permission: 'jobs.read',
    params: jobParams,
    reply: jobRecord,
    handle: ({ context, params }) => showJob(context, requireJob(context, params.id)),
  }),
  route({
    method: 'get',
    path: '/customers/:id/jobs',
    summary: "A customer's jobs, newest first",
    permission: 'desk.read',
    params: idParams,
    query: pageQuery,
    reply: z.array(jobRecord),
    handle(call) {
      const customer = requireCustomer(call.context.db, call.params.id);
      return paged(call, listJobs(call.context, { customerId: customer.id, sort: 'date-desc' }));
    },
  }),
  route({
    method: 'post',
    path: '/jobs',
    summary: 'Book a job',
    permission: 'dispatch.write',
    body: jobInput,
    reply: jobRecord,
    status: 201,
    // A new address becomes one of the customer's sites.
    changes: ['jobs', 'customers'],
    handle: ({ context, body }) => showJob(context, createJob(context, body)),
  }),
  route({
    method: 'put',
    path: '/jobs/:id',
    summary: 'Change the fields that are sent. The office role may send only a weight',
    permission: 'weights.correct',
    params: jobParams,
    body: jobChanges,
    reply: jobRecord,
    changes: ['jobs', 'customers'],
    edits: ({ context, params }) => showJob(context, requireJob(context, params.id)),
    handle: ({ context, params, body }) => showJob(context, updateJob(context, params.id, body)),
  }),
  route({
    method: 'post',
    path: '/jobs/bulk-delete',
    summary: 'Delete jobs: all of them, or none',
    permission: 'admin.manage',
    body: bulkDeleteInput,
    reply: z.object({ deleted: z.int() }),
    changes: ['jobs'],
    handle: ({ context, body }) => deleteJobs(context, body.jobIds),
  }),
];
