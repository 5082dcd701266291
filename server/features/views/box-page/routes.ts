import { z } from 'zod';
import { idParams } from '#shared/schemas/fields.ts';
import {
  containerEarnings,
  containerMap,
  containerSummary,
  historyQuery,
  historyRecord,
  idleQuery,
} from '#shared/schemas/views/box-page.ts';
import { containerQuery, containerRecord } from '#shared/schemas/work/containers.ts';
import { jobRecord } from '#shared/schemas/work/jobs/job-record.ts';
import { listContainers } from '#server/features/work/containers/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { earningsOf } from './earnings.ts';
import { historyOf, jobsWithPhotos, summaryOf } from './history.ts';
import { containersCsv, idleContainers, mapOfContainers } from './lists.ts';

export const boxPageRoutes = [
  route({
    method: 'get',
    path: '/inventory/containers.csv',
    summary: "The numbered boxes, with the list's filters",
    permission: 'desk.read',
    query: containerQuery.pick({ search: true, status: true, size: true }),
    reply: 'text/csv',
    perform: ({ context, query, t }) => containersCsv(context, listContainers(context.db, query), t),
  }),
  route({
    method: 'get',
    path: '/inventory/idle-containers',
    summary: 'The numbered boxes that have not moved for that many days, the longest first',
    permission: 'desk.read',
    query: idleQuery,
    reply: z.array(containerRecord),
    handle: (call) => paged(call, wholeList(idleContainers(call.context, call.query))),
  }),
  route({
    method: 'get',
    path: '/inventory/container-map',
    summary: 'The numbered boxes on site, with their positions where those are known',
    permission: 'desk.read',
    reply: containerMap,
    handle: ({ context }) => mapOfContainers(context.db),
  }),
  route({
    method: 'get',
    path: '/containers/:id/summary',
    summary: 'Since when a box has been where it is, and its repairs',
    permission: 'desk.read',
    params: idParams,
    reply: containerSummary,
    handle: ({ context, params }) => summaryOf(context.db, params.id),
  }),
  route({
    method: 'get',
    path: '/containers/:id/history',
    summary: "A box's moves up to a day, the latest first, each with how long it stayed",
    permission: 'desk.read',
    params: idParams,
    query: historyQuery,
    reply: z.array(historyRecord),
    handle: (call) => paged(call, wholeList(historyOf(call.context, call.params.id, call.query.through))),
  }),
  route({
    method: 'get',
    path: '/containers/:id/photo-jobs',
    summary: 'The jobs that moved a box up to a day and have photos, the latest first',
    permission: 'desk.read',
    params: idParams,
    query: historyQuery,
    reply: z.array(jobRecord),
    handle: (call) => paged(call, jobsWithPhotos(call.context, call.params.id, call.query.through)),
  }),
  route({
    method: 'get',
    path: '/containers/:id/earnings',
    summary: "What was billed for a box's jobs and rent, less tax",
    permission: 'billing.manage',
    params: idParams,
    reply: containerEarnings,
    handle: ({ context, params }) => earningsOf(context, params.id),
  }),
];
