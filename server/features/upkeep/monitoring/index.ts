import type { Feature } from '#server/feature.ts';
import { connectionCheck } from '#server/integrations/call-outside.ts';
import { agentRoutes } from './agent-routes.ts';
import { clockCheck } from './checks/clock.ts';
import { databaseChecks } from './checks/database.ts';
import { fileChecks } from './checks/files.ts';
import { serverChecks } from './checks/server.ts';
import { retryModel } from './consult-model.ts';
import { monitoringRoutes } from './routes.ts';
import { startWatching, stopWatching } from './watch.ts';

export const monitoringFeature = {
  routes: [...monitoringRoutes, ...agentRoutes],
  checks: [
    ...databaseChecks,
    clockCheck,
    ...fileChecks,
    ...serverChecks,
    connectionCheck({
      id: 'model',
      link: '/settings/model',
      symptoms: /model|agent|\b(ai|ia)\b/,
      isSetUp: ({ model }) => model.baseUrl !== null,
      severity: 'low',
      onResolve: retryModel,
    }),
  ],
  start: startWatching,
  stop: stopWatching,
} satisfies Feature;
