import { z } from 'zod';
import { flag, okReply, pageQuery } from '#shared/schemas/fields.ts';
import {
  billRunInput,
  billRunProgress,
  billRunQuery,
  billRunRecord,
  billRunResult,
  poNumberInput,
} from '#shared/schemas/money/bill-runs.ts';
import { paged } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { addPoNumber } from './add-po-number.ts';
import { listRuns } from './past-runs.ts';
import { previewRun, runBills, runningRun } from './run-bills.ts';

export const billRunRoutes = [
  route({
    method: 'post',
    path: '/bill-runs',
    summary:
      'Invoice all approved work, rent and extra days through a day. It answers when done. A preview writes nothing',
    permission: 'billing.manage',
    query: z.object({ preview: flag.default(false) }),
    body: billRunInput,
    reply: billRunResult,
    perform: (call) => (call.query.preview ? previewRun : runBills)(call, call.body),
  }),
  route({
    method: 'get',
    path: '/bill-runs/preview',
    summary: 'What a bill run for every customer would issue, and what it would hold back',
    permission: 'billing.manage',
    query: billRunQuery,
    reply: billRunResult,
    perform: (call) => previewRun(call, call.query),
  }),
  route({
    method: 'get',
    path: '/bill-runs/progress',
    summary: 'How far the bill run is that is now going on',
    permission: 'billing.manage',
    reply: billRunProgress,
    handle: ({ services }) => billRunProgress.parse({ running: runningRun(services) ?? null }),
  }),
  route({
    method: 'get',
    path: '/bill-runs',
    summary: 'List bill runs, the latest first',
    permission: 'billing.manage',
    query: pageQuery,
    reply: z.array(billRunRecord),
    handle: (call) => paged(call, listRuns(call.services)),
  }),
  route({
    method: 'post',
    path: '/bill-runs/po-numbers',
    summary: 'Give a PO number to jobs that have none, also when they are approved',
    permission: 'billing.manage',
    body: poNumberInput,
    reply: okReply,
    changes: ['jobs'],
    handle: ({ context, body }) => addPoNumber(context, body),
  }),
];
