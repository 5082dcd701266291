import {
  agentInput,
  agentReply,
  autonomousStatus,
  diagnosisInput,
  diagnosisReply,
  enhancedCheckReply,
  modelList,
} from '#shared/schemas/upkeep/monitoring.ts';
import { updateSettings } from '#server/features/platform/settings/index.ts';
import { route } from '#server/http/route.ts';
import { autonomousStatusOf, runRepairs } from './autonomous.ts';
import { annotateIssues, testModel } from './consult-model.ts';
import { askAgent, diagnose } from './diagnose.ts';
import { healthOf } from './issues.ts';
import { runChecks } from './run-checks.ts';
import { showIssues } from './views.ts';

const adminAction = { method: 'post', permission: 'admin.manage' } as const;

const switchRoute = <Action extends string>(action: Action, autonomous: boolean, summary: string) =>
  route({
    ...adminAction,
    path: `/monitoring/autonomous/${action}`,
    summary,
    reply: autonomousStatus,
    changes: ['monitoring', 'settings'],
    handle({ context, services }) {
      updateSettings(context, { monitoring: { autonomous } });
      return autonomousStatusOf(services);
    },
  });

export const agentRoutes = [
  route({
    ...adminAction,
    path: '/diagnostics/analyze',
    summary: 'Run the checks that fit a category and symptoms',
    body: diagnosisInput,
    reply: diagnosisReply,
    perform: ({ services, t, body }) => diagnose(services, t, body),
  }),
  route({
    method: 'get',
    path: '/monitoring/autonomous/status',
    summary: 'Whether autonomous mode is on, and the repairs it has run',
    permission: 'admin.manage',
    reply: autonomousStatus,
    handle: ({ services }) => autonomousStatusOf(services),
  }),
  switchRoute('activate', true, 'Let Hauldesk run its safe repairs by itself'),
  switchRoute('deactivate', false, 'Switch autonomous mode off'),
  route({
    ...adminAction,
    path: '/monitoring/autonomous/enhanced-check',
    summary: 'Run every check, repair if autonomous mode is on, and have the model comment on what is left',
    reply: enhancedCheckReply,
    changes: ['monitoring'],
    async perform({ services, t }) {
      await runChecks(services, services.hooks.checks);
      const actions = await runRepairs(services, { isAsked: true });
      const authorship = await annotateIssues(services, t);
      return { ...authorship, health: healthOf(services), issues: showIssues(services, t), actions };
    },
  }),
  route({
    ...adminAction,
    path: '/monitoring/autonomous/communicate',
    summary: 'Put a problem to the agent: the model if there is one, else the rules',
    body: agentInput,
    reply: agentReply,
    perform: ({ services, t, body }) => askAgent(services, t, body.issue),
  }),
  route({
    ...adminAction,
    path: '/monitoring/model/test',
    summary: 'Ask the saved model server for its list of models',
    reply: modelList,
    perform: ({ services }) => testModel(services),
  }),
];
