import { z } from 'zod';
import {
  documentedDumps,
  dumpCostDecision,
  dumpCostInput,
  dumpRecord,
  dumpRecordFilters,
  dumpRecordQuery,
  dumpSummary,
  ticketUseQuery,
  ticketUses,
} from '#shared/schemas/money/dump-costs.ts';
import { jobRecord } from '#shared/schemas/work/jobs/job-record.ts';
import { jobParams } from '#shared/schemas/work/jobs/jobs.ts';
import { requireJob, showJob } from '#server/features/work/jobs/index.ts';
import { csvDownload } from '#server/http/csv.ts';
import { paged } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { approveDumpCost, setDumpCost } from './dump-costs.ts';
import {
  countDocumentedDumps,
  dumpRecordBatches,
  dumpRecordColumns,
  listDumpRecords,
  summariseDumpRecords,
} from './dump-records.ts';
import { usesOfTicket } from './same-ticket.ts';

export const dumpCostRoutes = [
  route({
    method: 'get',
    path: '/dump-records',
    summary: 'Completed jobs that carried a load, the latest first',
    permission: 'billing.manage',
    query: dumpRecordQuery,
    reply: z.array(dumpRecord),
    handle: (call) => paged(call, listDumpRecords(call.context, call.query)),
  }),
  route({
    method: 'get',
    path: '/dump-records/summary',
    summary: 'Totals over every dump record that matches the filters',
    permission: 'billing.manage',
    query: dumpRecordFilters,
    reply: dumpSummary,
    handle: ({ context, query }) => summariseDumpRecords(context, query),
  }),
  route({
    method: 'get',
    path: '/exports/dump-records.csv',
    summary: 'The dump records that match the filters, as CSV',
    permission: 'billing.manage',
    query: dumpRecordFilters,
    reply: 'text/csv',
    perform: ({ context, query, t }) =>
      csvDownload('dump-records.csv', dumpRecordColumns(context.db, t), dumpRecordBatches(context, query)),
  }),
  route({
    method: 'get',
    path: '/dump-records/documented',
    summary: 'How many dump records have a weight and a photo',
    permission: 'desk.read',
    reply: documentedDumps,
    handle: ({ context }) => countDocumentedDumps(context.db),
  }),
  route({
    method: 'get',
    path: '/scale-ticket-uses',
    summary: 'The first few jobs that already have a scale ticket number at a dump',
    permission: 'desk.read',
    query: ticketUseQuery,
    reply: ticketUses,
    handle: ({ context, query }) => usesOfTicket(context.db, query),
  }),
  route({
    method: 'patch',
    path: '/jobs/:id/dump-cost',
    summary: "Set a job's dump rate, per ton or per load. The cost is worked out from it, and waits for approval",
    permission: 'billing.manage',
    params: jobParams,
    body: dumpCostInput,
    reply: jobRecord,
    changes: ['jobs'],
    edits: ({ context, params }) => showJob(context, requireJob(context, params.id)),
    handle: ({ context, params, body }) => showJob(context, setDumpCost(context, params.id, body)),
  }),
  route({
    method: 'patch',
    path: '/jobs/:id/reconcile-dump-cost',
    summary: "Approve or reject a job's dump cost",
    permission: 'billing.manage',
    params: jobParams,
    body: dumpCostDecision,
    reply: jobRecord,
    changes: ['jobs'],
    handle: ({ context, params, body }) =>
      showJob(context, approveDumpCost(context, requireJob(context, params.id), body)),
  }),
];
