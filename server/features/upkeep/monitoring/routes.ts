import { z } from 'zod';
import { idParams, pageQuery } from '#shared/schemas/fields.ts';
import {
  healthReply,
  issueRecord,
  monitoringStatus,
  repairReply,
  reportReply,
  resolveReply,
  trafficPoint,
} from '#shared/schemas/upkeep/monitoring.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { healthOf } from './issues.ts';
import { lastDay } from './meter.ts';
import { repairRecords } from './repair-records.ts';
import { resolveIssue } from './resolve-issue.ts';
import { runChecks } from './run-checks.ts';
import { showChecks, showIssues, showReport, showStatus } from './views.ts';

const adminRead = { method: 'get', permission: 'admin.manage' } as const;

export const monitoringRoutes = [
  route({
    ...adminRead,
    path: '/monitoring/status',
    summary: 'Health, the number of issues, and the latest measurements',
    reply: monitoringStatus,
    prepare: ({ services }) => runChecks(services),
    handle: ({ services }) => showStatus(services),
  }),
  route({
    ...adminRead,
    path: '/monitoring/issues',
    summary: 'The active issues, worst first',
    query: pageQuery,
    reply: z.array(issueRecord),
    prepare: ({ services }) => runChecks(services),
    handle: (call) => paged(call, wholeList(showIssues(call.services, call.t))),
  }),
  route({
    ...adminRead,
    path: '/monitoring/traffic',
    summary: 'Requests, their times and errors over the last day, by the half hour',
    query: pageQuery,
    reply: z.array(trafficPoint),
    handle: (call) => paged(call, wholeList(lastDay(call.services))),
  }),
  route({
    ...adminRead,
    path: '/monitoring/report',
    summary: 'The issues and the latest result of every check, as text',
    reply: reportReply,
    prepare: ({ services }) => runChecks(services),
    handle: ({ services, t }) => showReport(services, t),
  }),
  route({
    ...adminRead,
    path: '/diagnostics/health',
    summary: 'The latest result of every check',
    reply: healthReply,
    prepare: ({ services }) => runChecks(services),
    handle: ({ services, context, t }) => ({
      health: healthOf(services),
      checks: showChecks(services, t),
      timestamp: context.now.toISOString(),
    }),
  }),
  route({
    ...adminRead,
    path: '/diagnostics/full',
    summary: 'Run every check now, reading the whole database and looking for every file',
    reply: reportReply,
    prepare: ({ services }) => runChecks(services, services.hooks.checks),
    handle: ({ services, t }) => showReport(services, t),
  }),
  route({
    method: 'post',
    path: '/monitoring/resolve/:id',
    summary: 'Check an issue again, and set it aside if its cause remains',
    permission: 'admin.manage',
    params: idParams,
    reply: resolveReply,
    perform: async ({ services, params }) =>
      ({ success: true, outcome: await resolveIssue(services, params.id) }) as const,
  }),
  route({
    method: 'post',
    path: '/monitoring/repair/:id',
    summary: 'Repair the records that an issue is about, where it says `canRepair`',
    permission: 'admin.manage',
    params: idParams,
    reply: repairReply,
    changes: ['customers', 'users', 'monitoring'],
    perform: async ({ services, context, params }) => ({
      remaining: await repairRecords(services, context, params.id),
    }),
  }),
];
