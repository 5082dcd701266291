import { z } from 'zod';
import { idParams, pageQuery } from '#shared/schemas/fields.ts';
import { jobRecord } from '#shared/schemas/work/jobs/job-record.ts';
import type { Context } from '#server/context.ts';
import { requireCustomer } from '#server/features/records/customers/index.ts';
import { paged } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { comingJobs, pastJobs, runningSeries } from './customer-jobs.ts';

const customerIdOf = ({ context, params }: { context: Context; params: { id: number } }) =>
  requireCustomer(context.db, params.id).id;

export const customerPageRoutes = [
  route({
    method: 'get',
    path: '/customers/:id/coming-jobs',
    summary: "A customer's open jobs, soonest first",
    permission: 'desk.read',
    params: idParams,
    query: pageQuery,
    reply: z.array(jobRecord),
    handle: (call) => paged(call, comingJobs(call.context, customerIdOf(call))),
  }),
  route({
    method: 'get',
    path: '/customers/:id/past-jobs',
    summary: "A customer's finished jobs, and those cancelled up to today, newest first",
    permission: 'desk.read',
    params: idParams,
    query: pageQuery,
    reply: z.array(jobRecord),
    handle: (call) => paged(call, pastJobs(call.context, customerIdOf(call))),
  }),
  route({
    method: 'get',
    path: '/customers/:id/series',
    summary: "The next visit of each of a customer's running series, or its latest while none is booked",
    permission: 'desk.read',
    params: idParams,
    query: pageQuery,
    reply: z.array(jobRecord),
    handle: (call) => paged(call, runningSeries(call.context, customerIdOf(call))),
  }),
];
